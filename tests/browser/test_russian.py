"""A Russian phone and big screen, beside an English phone."""

import re

from playwright.sync_api import expect

from tests.browser.party import heading, look_over, tap
from tests.browser.playing import close_sheets, shows, tile

# Names and the room's address. Any other Latin word is English that has slipped through.
LATIN = {"Nightcall", "Android", "http", "party", "test", "Bob", "Ada", "Basil", "Cleo"}


def look_over_russian(page, name):
    look_over(page, f"ru-{name}")
    assert set(re.findall(r"\b[A-Za-z][a-z]{2,}\b", page.locator("body").inner_text())) <= LATIN


def choose(page, name, saved="✓ Принято"):
    tile(page, name).click()
    expect(page.locator(".saved")).to_have_text(saved)


def test_each_device_plays_in_its_own_language(party):
    screen = party.screen(locale="ru")
    anya, bob = party.phone("Аня", locale="ru-RU"), party.phone("Bob")
    expect(anya.locator("html")).to_have_attribute("lang", "ru")
    shows(anya, "Нужно ещё 3 игрока")
    for bots in range(1, 4):
        tap(anya, "Боты: больше")
        expect(anya.get_by_role("status", name="Боты")).to_have_text(str(bots))
    shows(screen, "Классическая мафия")
    shows(bob, "Classic Mafia")
    look_over_russian(screen, "screen-lobby")
    look_over_russian(anya, "phone-lobby")
    tap(anya, "Настройки")
    look_over_russian(anya, "phone-settings")
    close_sheets(anya)

    party.server.deck.roles = ["detective", "mafia", "doctor", "townsperson", "townsperson"]
    tap(anya, "Начать игру", "Показать карту")
    expect(anya.locator(".card-over h2")).to_have_text("Комиссар")
    look_over_russian(anya, "phone-card")
    tap(anya, "Скрыть карту", "Я знаю свою роль")
    tap(bob, "I know my role")

    shows(screen, "Город засыпает")
    shows(bob, "Who is your team’s victim")
    choose(anya, "Bob")
    look_over_russian(screen, "screen-night")
    look_over_russian(anya, "phone-night")

    party.server.run_clock()
    shows(screen, "Этой ночью все уцелели")
    shows(bob, "Everyone made it through the night")
    look_over_russian(screen, "screen-dawn")
    look_over_russian(anya, "phone-dawn")
    party.server.run_until("talk")
    expect(heading(anya)).to_have_text("День 1")
    tap(anya, "Показать карту")
    expect(anya.locator(".card-over")).to_contain_text("Bob\u00a0— мафия")
    tap(anya, "Скрыть карту", "К голосованию")
    choose(anya, "Bob")
    look_over_russian(screen, "screen-vote")
    look_over_russian(anya, "phone-vote")
    choose(bob, "Bob", "✓ Saved")

    while party.server.game.stage != "over":
        party.server.run_clock()
    expect(heading(screen)).to_contain_text("Победа")
    expect(heading(bob)).to_contain_text("win")
    look_over_russian(screen, "screen-end")
    look_over_russian(anya, "phone-end")

    tap(anya, "Меню", "English")
    tap(bob, "Menu", "Русский")
    for phone, won in ((anya, "win"), (bob, "Победа")):
        expect(phone.locator("h1")).to_contain_text(won)
        phone.reload()
        expect(heading(phone)).to_contain_text(won)
