import re

from playwright.sync_api import expect

from tests.browser.party import PATIENCE_MS, look_over, tap
from tests.browser.playing import add_bots, close_sheets


def test_the_meter_follows_the_cast_and_offers_a_fairer_one(party):
    party.screen()
    host = party.phone("Ann")
    add_bots(host, 6)
    meter = host.locator(".odds").first
    expect(meter).to_contain_text("model of sensible play")
    tap(host, "Cast", "Mafia: more")
    expect(host.get_by_role("status", name="Mafia")).to_have_text("2")
    tap(host, "Mafia: more")
    expect(host.get_by_role("status", name="Mafia")).to_have_text("3")
    close_sheets(host)
    expect(meter).to_contain_text(re.compile(r"Mafia (9\d|100)%"))
    meter.scroll_into_view_if_needed()
    look_over(host, "phone-odds")
    tap(host, "Make it fairer")
    offer = host.locator(".offer").first
    expect(offer).to_contain_text("Detective", timeout=4 * PATIENCE_MS)  # A search of low priority.
    look_over(host, "phone-fairer")
    offer.click()
    expect(meter).to_contain_text(re.compile(r"Mafia [2-7]\d%"))
