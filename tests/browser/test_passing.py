"""One device, and no narrator."""

from playwright.sync_api import expect

from tests.browser.narrating import NAMES, go, open_console, record, set_up, start, stepping
from tests.browser.party import heading, look_over, tap
from tests.browser.playing import choose, close_sheets, shows, tile

COUNT_TAPS = "() => { window.taps = 0; addEventListener('click', () => window.taps++, true); }"


def _read_in_turn(page, names):
    cards = {}
    for name in names:
        go(page, f"I am {name}")
        cards[name] = page.locator(".card").inner_text()
        go(page, "Hide it and pass it on")
    return cards


def _night(page, picks):
    """Each player taps names until the device asks for the next. Gives the taps that each made."""
    taps = {}
    for name, targets in picks.items():
        before = page.evaluate("window.taps")
        go(page, f"I am {name}")
        with stepping(page):
            for target in targets:
                choose(page, target)
                page.clock.fast_forward(700)
                expect(page.get_by_text("✓ Saved")).to_have_count(0)
        taps[name] = page.evaluate("window.taps") - before
    return taps


def _holds_no_secret(page):
    for secret in ("Mafia", "Detective", "Doctor", "Cupid", "love"):
        assert secret not in page.locator(".phone").inner_html()


def test_a_whole_game_on_one_passed_device(party):
    page = open_console(party, "Pass this device round")
    set_up(page, None, 5)
    tap(page, "Cast", "Cupid: more")
    close_sheets(page)
    page.evaluate(COUNT_TAPS)
    start(party, page, "townsperson mafia detective doctor cupid")
    _read_in_turn(page, NAMES[:5])

    picks = {"Ann": "Bob Bob", "Bob": "Ann Ann", "Cy": "Bob Bob", "Dee": "Ann Ann", "Eve": "Cy Dee"}
    taps = _night(page, {name: targets.split() for name, targets in picks.items()})
    assert taps == dict.fromkeys(NAMES[:5], 3)
    cards = _read_in_turn(page, NAMES[:5])
    assert [name for name, card in cards.items() if "Bob: Mafia." in card] == ["Cy"]

    shows(page, "Everyone made it through the night.")
    _holds_no_secret(page)
    look_over(page, "passing-news")
    go(page, "Next")
    expect(page.get_by_role("timer")).to_be_visible()
    look_over(page, "passing-talk")
    tap(page, "Read a card again", "Cy", "I am Cy")
    shows(page, "In love with Dee")
    look_over(page, "passing-reread")
    tap(page, "Hide it and pass it on")
    close_sheets(page)
    _holds_no_secret(page)
    go(page, "Go to the vote")

    tap(page, "Pass the phone")
    for voter in ("Cy", "Dee"):
        tap(page, voter, f"I am {voter}", "Bob")
        expect(page.locator(".saved")).to_have_text("✓ Saved")
        tap(page, "Hide it and pass it on")
    shows(page, "Voted: 2 of 5.")
    _holds_no_secret(page)
    look_over(page, "passing-vote")
    go(page, "Close the vote", "Next")
    expect(heading(page)).to_have_text("The town wins")


def test_a_passed_device_takes_nominations_and_a_roll_call(party):
    page = open_console(party, "Pass this device round")
    names = NAMES[:3]
    set_up(page, "Mafia Cartel", 3)
    tap(page, "Cast", "Mafia: fewer", "Maniac: fewer", "Mistress: fewer")
    close_sheets(page)
    start(party, page, "citizen boss sheriff")
    numbered = [f"№{seat + 1} {name}" for seat, name in enumerate(names)]
    _read_in_turn(page, numbered * 2)
    record(page, "Cy", "Bob")
    look_over(page, "passing-nominate")
    tap(page, "Nominate №2 Bob")
    shows(page, "Nominated: №2 Bob.")
    go(page, *["End this speech"] * 3)
    expect(tile(page, "Bob")).to_contain_text("the rest: 3")
    go(page, "Record the count", "Next", "End this speech", "Next")
    expect(heading(page)).to_have_text("The town wins")
