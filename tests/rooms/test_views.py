from tests.rooms.harness import CLASSIC, Party, keys


async def test_everyone_makes_as_many_taps_as_tonights_busiest_role():
    party = await Party.start(["cupid", *CLASSIC[1:]])
    assert party.tv["rules"]["taps"] == 2
    await party.reach("talk")
    await party.reach("night")
    assert party.tv["rules"]["taps"] == 1


async def test_the_last_news_is_told_before_the_winner():
    party = await Party.start(["townsperson", "mafia", "doctor", "detective", "townsperson"])
    await party.reach("vote")
    await party.pick(0, "vote", 1)
    await party.reach("news")
    assert party.tv["game"]["heading"]["key"] == "heading-count"
    assert keys(party.tv["game"]["say"]) == ["left-vote", "left-role"]
    await party.reach("over")
    assert keys(party.tv["game"]["say"]) == ["won-town", "because-none-left"]


async def test_a_bot_on_the_team_follows_a_persons_pick():
    party = await Party.open()
    party.host = await party.join("Ann")
    await party.host.do("set-bots", count=8)
    await party.host.do("reorder", people=[*range(2, 10), 1])
    party.venue.chance.roles = ["mafia", "doctor", "detective", *["townsperson"] * 5, "mafia"]
    await party.host.do("start")
    await party.reach("night")
    await party.wait(10)
    (theirs,) = party.host["you"]["hand"]["team"]["0"]
    mine = 3 if theirs != 3 else 4
    await party.host.do("pick", seat=8, verb="kill", targets=[mine])
    await party.wait(1)
    assert party.host["you"]["hand"]["team"] == {"0": [mine]}


async def test_a_guest_who_narrates_cannot_delete_the_room():
    party = await Party.start(CLASSIC)
    guest = await party.join("Zed")
    await party.host.do("hand-over", narrated=True, person=guest["you"]["people"][0])
    await party.reach("news")
    assert guest["console"]
    assert await guest.attempt("delete-room") == "not-host"
