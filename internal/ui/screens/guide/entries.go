package guide

// Each line of a table is a heading, or tiles, their name and what they do.

const classicTiles = `
The way out
player:S swimmer:S | The drummer | You. Gather the chips, and reach the exit before time runs out.
chip | Chip | A brass cog. The counter says how many more the socket wants.
socket | Socket | Bars the way until you have all the chips that you need.
exit | Exit | Step on it to win.
hint | Hint | Stand on it to read it.
Keys and boots
key-red key-blue key-yellow key-green | Keys | Each opens one door of its shape. The green key is never used up.
door-red door-blue door-yellow door-green | Doors | Walk into one with its key.
flippers | Flippers | Swim in water.
fire-boots | Fire boots | Walk through fire.
skates | Skates | Walk on ice without sliding.
suction-boots | Suction boots | Walk on force floors without being carried.
thief | Thief | Takes all your boots, and leaves your keys.
Ground
water | Water | Drowns you, and every monster but the glider. A block turns it to dirt.
fire | Fire | Burns you. Fireballs cross it; under MS it lures most other monsters to their end.
bomb | Bomb | Destroys the first thing to enter, and is gone.
block | Block | Push it, one at a time. It may hide something, and it crushes you if it slides into you.
dirt | Dirt | Keeps out blocks and monsters until you tread it flat.
gravel | Gravel | Monsters never set foot on it.
ice ice-corner:NW ice-corner:SE | Ice | Slide on until it ends. Corners turn you, and walls send you back.
force:E force:S force:W force:N | Force floor | Carries you along. Once it has, you may step off to the side.
force-random | Random force floor | Carries you any way. Under Lynx and Steam it takes them in turn, clockwise.
teleport | Teleport | Leads to the one before it in reading order whose far side is free.
Walls
wall | Wall | Stops everything.
thin-wall:S thin-wall:E thin-wall:ES | Thin wall | Closes only the edge that it lies on.
blue-wall-real blue-wall-fake | Blue wall | Some are real and some are fake, and in play they look alike. Push to find out.
invisible-wall | Invisible wall | Looks like floor, and stays that way.
appearing-wall | Appearing wall | Looks like floor until you bump into it.
popup-wall | Pop-up wall | Lets you through once, and rises behind you.
Machines
button-green | Green button | Opens every closed toggle wall, and closes every open one.
toggle-wall toggle-floor | Toggle wall | Changes whenever anything presses a green button.
button-blue | Blue button | Turns every tank round.
button-brown | Brown button | Frees whatever is in its trap, while something stands on it.
trap trap-open | Trap | Holds whatever enters until its brown button is pressed.
button-red | Red button | Makes its clone machine send out a copy.
clone-machine | Clone machine | Copies the monster or block that stands on it.
`

const monsters = `
Under every ruleset
bug:E | Bug | Keeps a wall on its left.
paramecium:E | Paramecium | Keeps a wall on its right.
ball:E | Ball | Bounces to and fro in a straight line.
glider:E | Glider | Flies straight, turns left at a wall, and crosses water.
fireball:E | Fireball | Flies straight, turns right at a wall, and crosses fire.
tank:E | Tank | Drives ahead until it is stopped. A blue button turns it round.
teeth:E | Teeth | Heads straight for you at half your speed, and is easily stuck behind a wall.
walker:E | Walker | Walks straight, and picks a way by chance at a wall.
blob:E | Blob | Wanders by chance, at half speed.
Under Steam alone
timid-teeth:E | Timid teeth | Runs from the drummer, and chases the second player.
floor-mimic:E | Floor mimic | Looks like floor, and creeps after you.
yellow-tank:E | Yellow tank | Moves one cell the way that a yellow button is crossed, and pushes blocks.
rover:E | Rover | Slowly copies one monster after another. It pushes blocks and picks things up.
ghost:E | Ghost | Drifts through walls and doors like a glider. Steel and water stop it.
mirror-chip:S mirror-melinda:S | Mirror | Copies the moves of the player that it looks like, and is deadly to touch.
`

const sequelTiles = `
Players
melinda:S | The second player | Never slides on ice, but cannot cross dirt or gravel. She keeps yellow keys, not green.
no-melinda no-chip | Player signs | Each turns one of the two players away.
transmogrifier | Transmogrifier | Changes a player into the other, and most monsters and blocks into their kin.
Tools
dynamite lit-dynamite | Dynamite | Drop it and walk away. It soon blasts everything within two cells but steel.
bowling-ball rolling-ball:E | Bowling ball | Drop it to roll it ahead. It destroys the first creature that it meets.
helmet | Helmet | Monsters and sliding blocks cannot hurt you.
hiking-boots | Hiking boots | Let the second player cross dirt and gravel.
speed-boots | Speed boots | Walk twice as fast.
hook | Hook | Pulls the block behind you along.
steel-foil | Steel foil | Turns a wall that you bump into steel.
lightning-bolt | Lightning bolt | Powers the wire that you stand on.
railroad-sign | Railroad sign | Cross tracks any way you like.
secret-eye | Secret eye | Shows what is hidden.
bribe | Bribe | A thief takes this, and nothing else.
no-sign | No sign | Turns away whoever carries the item under it.
key-thief | Key thief | Takes all your keys, and leaves your tools.
Prizes
extra-chip | Extra chip | Counts as a chip, but the level does not need it.
toggle-chip toggle-bomb | Toggle chip | A green button changes it from a chip to a bomb, and back.
flag-10 flag-100 flag-1000 flag-double | Bonus flags | Add to your bonus, or double it. A thief halves it.
time-bonus time-penalty | Time bonus and penalty | Ten seconds more, or ten less.
stopwatch | Stopwatch | Stops the clock, or starts it again.
Ground and walls
ice-block:N | Ice block | Pushes other ice blocks. It freezes water, and melts in fire.
frame-block:N:NS frame-block:N:EW | Frame block | Moves only the ways that its arrows point, and turns water to floor.
slime | Slime | Deadly to all but blobs, which spread it. A block wipes it up.
turtle | Turtle | Bears you once, and sinks as you leave.
swivel:NW swivel:NE swivel:SE | Swivel door | Enter by an open side. It turns if you leave through a closed one.
railroad:EW railroad:NE+EW:EW | Railroad | Everything follows its tracks. Points change after each crossing.
canopy | Canopy | Hides what is under it.
steel-wall | Steel wall | Stops ghosts and withstands dynamite.
green-wall-solid green-wall-false | Green wall | Some are solid, and some let you walk through.
custom-wall:0 custom-floor:1 letter:65 | Painted tiles | Walls, floors and letters for decoration. Ghosts cannot cross the coloured ones.
teleport-red | Red teleport | Leads to the next red one, and lets you out on any free side.
teleport-green | Green teleport | Leads to any green one, by chance.
teleport-yellow | Yellow teleport | Pick it up when its way is blocked, and put it down elsewhere.
Machines and wires
flame-jet-on flame-jet-off | Flame jet | Burns while it is lit.
button-orange | Orange button | Switches the nearest flame jet while it is held.
button-grey | Grey button | Works every machine within two cells.
button-yellow | Yellow button | Sends every yellow tank the way that it is crossed.
floor:EW floor:NESW floor:EW:E | Wire | Carries power, and glows when live. Tunnels take it under the floor.
button-pink:EW button-black:EW | Pink and black buttons | Pink gives power while it is held, and black while it is not.
switch-off:EW switch-on:EW | Switch | Step on it to turn its power on or off.
purple-wall purple-floor | Purple wall | Opens or closes when its wire comes alive.
gate-and:E gate-or:E gate-xor:E gate-nand:E gate-not:E | Logic gates | AND, OR, XOR, NAND and NOT: each powers its tip according to its inputs.
gate-latch:E gate-latch-mirrored:E | Latch | Copies one input while the other is live, and remembers it after.
gate-counter:3 | Counter | Counts pulses up and down, and gives one out as it passes nine or nought.
`
