## Everywhere

add = Add
cancel = Cancel
close = Close
confirm = Yes, do it
more = { $label }: more
fewer = { $label }: fewer
language = Language
loading = One moment…
menu = Menu
nobody = Nobody
rules = Rules
our-ruling = Nightcall’s own ruling
time-left = Time left
qr = A QR code for joining
reconnecting = Reconnecting… Your seat is safe.
no-server = The server does not answer. Are you on its Wi-Fi?
cannot-reach = Still trying to reach the game. Are you on its Wi-Fi?

## The front door

home-code = Room code
home-join = Join a game
home-back = Back to room { $code }
home-host = Host a game
home-screen = Make this the big screen
home-narrator = Narrate from this device
home-pass = Pass this device round
your-name = Your name
join = Join
invite = Invite someone
invite-screen = Another big screen: { $url }
another-room = Go to another room
share-phone = Share this phone with a friend
share-phone-help = You will take turns with it, and the night’s clock allows for that.
friend-name = Your friend’s name
leave = Leave the room: { $name }
leave-warning = You can come back on this phone, under the same name.

## A new device for an old seat

request-open = I was here on another device
request-who = Who are you? The host has to agree.
request-as = I am { $name }, on another device
request-title = Asking for a seat
request-help = Show the host this code, to carry on as { $name }.
request-refused = The host did not let this device in.
seat-moved = { $name } now plays on another device.
seat-gone = You are no longer in this room. You can join again.
request-asks = A new device wants to be { $name }. Does it show { $code }?
request-approve = Yes, let it in
request-refuse = No
keeper-approve = Let in { $name }, code { $code }
keeper-unlock = Unlock the room
keeper-host = Give hosting to someone else

## The lobby

players = Players: { $count }
players-range = For { $fewest } to { $most }.
guest-host = host
guest-bot = bot
guest-offline = offline
guest-watching = watching
waiting-host = Waiting for { $name } to start.
waiting-narrator = Waiting for the narrator.
start = Start the game
bots = Practice bots
change-game = Game
change-cast = Cast
change-settings = Settings
cast-auto = Auto
cast-by-hand = Set by hand
cast-rest = Everyone else
cast-reset = Back to Auto
cast-anyway = Use this cast with fewer players
upload = Upload your own rules
upload-too-large = A rule file is at most { $count } KB.
way = Who runs the game
way-screen = Big screen
way-narrator = A narrator
way-pass = One phone
way-screen-help = The screen narrates, and everyone plays on their own phone.
way-narrator-help = You narrate from this device, and do not play.
way-pass-help = No narrator: this device goes from player to player.
print-kit = Print cards and a script
print-kit-help = A PDF for this cast and these house rules: cards, the narrator’s script and a record sheet.
printing = Making the PDF…

## The big screen

screen-scan = Scan, or type the code at
screen-locked = This room is locked
screen-first = The first to join is the host.
screen-dealing = The cards are being dealt.
screen-trouble = Nobody getting in? Phones must be on this Wi-Fi. A guest network keeps devices apart, and on Android you may need to turn mobile data off.
show-room = Show that room
new-room = Open a new room
full-screen = Full screen

## The card

card-hold = Hold to read your card
card-show = Show my card
card-hide = Hide my card
card-allies = With you: { $names }
card-lovers = In love with { $names }
card-lovers_gentle = Best friends with { $names }
card-silenced = You are silenced: not a word today. You still vote.
card-answer = Night { $night } · { $answer }
ready = I know my role
ready-help = Shield your screen, then hold the button below.
waiting-for = Waiting for { $names }.
waiting-count = Still reading: { $count }.
opening-help = Everyone, read your card once more. If you have allies, it names them.
look-at-card = Look at your card now, as everyone does. Whatever the night told you is on it.

## Questions

ask-team = Who is your team’s victim tonight?
ask-team_gentle = Who does your team send home tonight?
ask-kill = Who do you attack tonight?
ask-kill_gentle = Who do you send home tonight?
ask-protect = Who do you keep safe tonight?
ask-inspect = Whose secret do you want to know?
ask-watch = Whose door do you watch tonight?
ask-block = Who do you visit tonight?
ask-bind = Who shares your fate tonight?
ask-link = Who falls in love tonight?
ask-link_gentle = Who become best friends?
ask-silence = Who must be silent tomorrow?
ask-peek = Dare you peek? Tap any name to risk it.
ask-idle = Tap a name, or Nobody. It does nothing.
ask-hunch = Who do you suspect? It is only a hunch.
ask-half = { $question } ({ $number } of 2)
ask-once = { $question } Only once a game.
ask-vote = Who do you vote out?
ask-approval = Who should go? Tap all that you suspect.
ask-elect = Who should be Minister?
ask-nominate = Do you nominate anyone?
ask-tiebreak = Which of the tied goes?
ask-revenge = Who do you take with you?
default-vote = If you do not vote in time, your vote is lost.
default-elect = If you do not vote in time, your vote is lost.
default-roll-call = If you do not vote in time, you count for the last nominee.
default-nominate = A nomination is final. You need not make one.
default-tiebreak = If you do not pick in time, nobody goes.
default-revenge = If you do not pick in time, you go alone.
question-number = Question { $number }
no-peek = Keep my eyes shut
no-elimination = No elimination
picked-by = ← { $names }
barred = Choose another
saving = Saving…
saved = ✓ Saved
nominate = Nominate { $name }
you-nominated = You nominated { $name }.
nominated = Nominated: { $names }.
done-speaking = I have finished speaking
votes = Votes
vote-default = called last
vote-count =
    { $count ->
        [one] { $count } vote
       *[other] { $count } votes
    }

## Seats

still-in = Still in: { $count }
seat-out = out
seat-out-as = { $role }, out
seat-vacant = seat free
seat-reading = reading…
seat-ready = ✓ ready
seat-voted = ✓ voted
seat-yet-to-vote = yet to vote
seat-tied = tied
seat-minister = Minister
seat-nominated = nominated
seat-number = Seat { $number }
seat-fouls =
    { $count ->
        [one] { $count } foul
       *[other] { $count } fouls
    }
out-title = You are out
out-names =
    { $count ->
        [one] { $names } is out
       *[other] { $names } are out
    }
out-help = Keep a straight face, and give no hints.
watching = You are watching this game, and will be dealt into the next.
only-watching = You are watching this game.
narrated-night = Put your phone face down, and listen to the narrator.
narrated-vote = Vote by hand, as the narrator tells you.

## Sharing a device

pass-to = Pass it to
pass-its-me = I am { $name }
pass-on = Hide it and pass it on
shared-answer = Take the phone in turn, and tap your own name to answer.
shared-read = Take the phone in turn, and tap your own name to read what the night told you.

## Claims, for bots to hear

claim-open = Tell the bots something
claim-help = Everyone sees a claim, and nobody checks it.
claim-i-am = My role is
claim-about = I have found out about
claim-is-suspect = Guilty
claim-is-clear = Innocent
claim-make = Claim it
claim-role = { $name } claims: { $role }.
claim-suspect = { $name } claims: { $role }, and { $about } is guilty.
claim-clear = { $name } claims: { $role }, and { $about } is innocent.

## The end

you-won = You won.
you-lost = Not your night.
winner = Winner
play-again = Play again
to-lobby = Change things
waiting-next = Stay here: you are in the next game.

## Hosting

host-menu = Host’s controls
go-on = Go on
go-on-unready = Start without waiting
skip-talk = Go to the vote
end-vote = Close the vote
end-speech = End this speech
add-time = +15 s
pause = Pause
resume = Resume
paused-host = The host has paused the game.
paused-empty = Paused, since nobody was here. The host can resume.
paused-restart = The server restarted, and nothing was lost. The host can resume.
move-earlier = Move up a seat
move-later = Move down a seat
rename = Rename
new-name = New name
make-host = Make host
make-host-warning = { $name } will host instead of you.
kick = Remove from the room
kick-warning = { $name } will not be in the next game.
remove = Take out of the game
remove-warning = { $name } leaves this game for good. Any player’s leaving can decide it.
vacate = Free the seat for a newcomer
vacate-warning = { $name } goes home. The seat stays in the game, for someone who has seen none of its secrets.
vacancy = Fill the seat of { $name }
vacancy-help = Anyone who has joined since the deal can take it.
vacancy-give = Give it to { $name }
give-foul = Give a foul
pardon = Take a foul back
forfeit = Forfeit for giving hints
forfeit-warning = The game ends now, and the side opposing { $name } wins.
deal-again = Deal again
deal-again-warning = Everyone gets a new card, latecomers included.
stop-deal = Stop the deal
stop-deal-warning = The cards dealt so far no longer count.
call-draw = Call a draw
end-game = End the game
end-game-warning = The game ends with no winner, and every card is shown.
lock-room = Lock the room to newcomers
delete-room = Delete this room
delete-room-warning = Its games and standings are erased for everyone, for good.
hand-over = Change who runs the game
hand-over-help = If the Wi-Fi fails, a narrator can finish the game from one device. It applies from the next phase.
hand-over-pending = A change is already due at the next phase.
hand-to-screen = Back to the big screen
hand-to-this = A narrator takes this device
hand-to = Let { $name } narrate
hand-to-nobody = A narrator must be someone who is out, or who is only watching.
hand-warning = The narrator sees every card, and cannot play in this game.

## The odds

odds-title = How fair is it?
odds-percent = { $count }%
odds-exact = Exact for a model of sensible play. Real people differ.
odds-simulated = A model of sensible play, give or take { $count }%. Real people differ.
odds-length = About { $count } min.
odds-swing = With { $count } players instead: { $side } { $after }%, not { $now }%.
odds-fairer = Make it fairer
odds-searching = Playing out the nearest casts. This takes a few seconds…
odds-none-fairer = No cast near this one is fairer with these roles.
