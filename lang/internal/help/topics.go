package help

var header = []Topic{
	{
		Group: Header, Words: "ROBOT", Forms: "`ROBOT \"name\"`",
		Text: "The robot's name. It opens the program [D].",
	},
	{
		Group: Header, Words: "AUTHOR", Forms: "`AUTHOR \"nick\"`",
		Text: "Who wrote it. With `-gr`, robots of one author are one side [D].",
	},
	{
		Group: Header, Words: "COLOR", Forms: "`COLOR 40C0FF`",
		Text: "Its colour, as RRGGBB in hex [D].",
	},
	{
		Group: Header, Words: "IMAGE", Forms: "`IMAGE 0 0 4 C C 4 0 0`",
		Text: "One row of its picture, in the 16 EGA colours. There are eight such lines or none [D].",
	},
	{
		Group: Header, Words: "FRONT RIGHT BACK LEFT EYE GUN", Forms: "`FRONT EYE`, `LEFT GUN`",
		Text: "Mounts an eye or a gun on a side, at most one to a side [D]. As operands, FRONT is 0, RIGHT 1, BACK 2 and LEFT 3 [I].",
	},
	{
		Group: Header, Words: "ON HIT", Forms: "`ON HIT label`",
		Text: "Names the handler that interrupts the robot when a missile or blast hurts it. N is then the cause and K the side it came from, or -1 for a blast [O].",
	},
}

var commands = []Topic{
	{
		Group: Commands, Words: "MOD", Forms: "`t = a`, `t = -a`, `t = a op b`", Cost: "1 tick",
		Text: "One operator at most [D]: `+ - * /` [I], `MOD & | ^ << >>` [O]. `/` rounds toward zero, MOD takes the sign of " +
			"`a`, `>>` keeps the sign, and a shift uses the low four bits of `b`.",
	},
	{
		Group: Commands, Words: "IF", Forms: "`IF a cmp b : label`, `IF a : label`", Cost: "1 tick, jump or no jump",
		Text: "Jumps if the comparison holds, or if `a` is not 0. `cmp` is one of `== != < <= > >=`; `=` and `<>` are read as " +
			"`==` and `!=`.",
	},
	{
		Group: Commands, Words: "GOTO", Forms: "`GOTO label`", Cost: "free",
		Text: "Jumps.",
	},
	{
		Group: Commands, Words: "CALL", Forms: "`CALL label`", Cost: "free", Sets: "S",
		Text: "Pushes the address of the next command, and jumps. The stack holds 256 [O].",
	},
	{
		Group: Commands, Words: "RET", Forms: "`RET`", Cost: "free", Sets: "S",
		Text: "Pops an address and goes there. The RET that leaves the handler also restores X Y D N K [O].",
	},
	{
		Group: Commands, Words: "POP", Forms: "`POP`", Cost: "1 tick", Sets: "S",
		Text: "Drops the top return address [D].",
	},
	{
		Group: Commands, Words: "END", Forms: "`END`", Cost: "free",
		Text: "Ends the text of the program. Reaching it jumps to START and leaves the stack as it is [O].",
	},
	{
		Group: Commands, Words: "DEF", Forms: "`DEF a[n]`", Cost: "free",
		Text: "Declares an array of n cells for the whole program, wherever the line stands. Running it does nothing. An " +
			"array may be declared again with the same n.",
	},
	{
		Group: Commands, Words: "DEF", Forms: "`DEF a[n] = {1,2,3}`", Cost: "1 tick",
		Text: "Declares the array and, each time it runs, fills it with these numbers and then zeros [D]. Above START it is " +
			"also applied before tick 1 [O].",
	},
	{
		Group: Commands, Words: "SHOT", Forms: "`SHOT a[k]`", Cost: "1 tick",
		Text: "Stores X Y D N K R T E M I in cells k..k+9, zeros in k+10..k+14, and S in k+15 [D].",
	},
	{
		Group: Commands, Words: "LEFT RIGHT", Forms: "`LEFT`, `RIGHT`", Cost: "1 tick",
		Text: "Turns a quarter. The mounts turn with the robot.",
	},
	{
		Group: Commands, Words: "STEP", Forms: "`STEP`", Cost: "1 tick", Sets: "E M",
		Text: "Moves into the cell ahead if it is empty, holds a box (taking its missiles) or holds a missile (being hit by " +
			"it). At a reactor it stays and gains 1 energy, unless it has been hurt since its previous turn began. Before " +
			"anything else it stays [O]. Boxes and reactors refill [D], but only up to the maxima.",
	},
	{
		Group: Commands, Words: "ACT", Forms: "`ACT side`, with a gun", Cost: "1 tick, 1 missile", Sets: "M",
		Text: "Fires a missile, which enters the next cell on that side at once. With no missiles, or on an empty mount, ACT " +
			"does nothing.",
	},
	{
		Group: Commands, Words: "ACT", Forms: "`ACT side`, with an eye", Cost: "1 tick", Sets: "X Y D N K",
		Text: "Finds the first thing in line on that side. N is its type: 1 wall, 2 stone, 3 box, 4 reactor, 5 missile, 6 " +
			"robot, 7 friend. D is its distance, 1 being next door [D], and X and Y are its coordinates [O]. K is a robot's " +
			"energy, a missile's direction [D], the hits a stone has left [O], or else 0. A direction is a side number: 0 " +
			"flies the way the viewer faces, 2 the opposite way.",
	},
	{
		Group: Commands, Words: "RADAR", Forms: "`RADAR type`", Cost: "1 tick, 1 energy", Sets: "X Y D N E",
		Text: "Finds the nearest thing of a type, 2..7, never the robot itself: X and Y are its coordinates [D], D is |X|+|Y| " +
			"and N the type [O]. If there is none, or for any other type, all four are 0. With `-gr`, 6 finds only enemies. " +
			"The energy [D] is taken last, and can destroy the robot.",
	},
	{
		Group: Commands, Words: "SPY", Forms: "`SPY`", Cost: "1 tick", Sets: "X Y D N K",
		Text: "Copies these registers from the nearest enemy, if there is one [O].",
	},
	{
		Group: Commands, Words: "SAY", Forms: "`SAY \"text\"`", Cost: "1 tick",
		Text: "Replaces the battle's one phrase, which is empty at first and which every robot hears [D]. The original " +
			"forbids Russian letters; here letters outside ASCII draw a warning [O].",
	},
	{
		Group: Commands, Words: "TEST", Forms: "`TEST \"pattern\" : label`", Cost: "1 tick",
		Text: "Jumps if the whole phrase matches: `?` is one character and `*` any number, none included [D]. Letter case " +
			"matters.",
	},
	{
		Group: Commands, Words: "SEND", Forms: "`SEND code to`", Cost: "1 tick, and with `-gr` 1 energy", Sets: "E",
		Text: "With `-gr`, puts the code in the mailbox of robot number `to`, or with 0 of every living robot [D], enemies " +
			"and the sender included [I]. A mailbox holds 100 [D]; a message to a full one, or to no living robot, is lost " +
			"[O]. The energy is taken last, and can destroy the robot. Without `-gr` it only uses the tick. A comma may " +
			"stand between the operands.",
	},
	{
		Group: Commands, Words: "RECV", Forms: "`RECV t`", Cost: "1 tick", Sets: "X Y N K",
		Text: "Takes one message [D], the oldest [I]. N is the sender's number, K the tick of sending, and X and Y the " +
			"sender's coordinates [D]: where it stood then, seen from where the receiver stands and faces now [O]. Last, " +
			"the code goes to `t`. With no message N is 0 and nothing else changes.",
	},
	{
		Group: Commands, Words: "PRINT", Forms: "`PRINT a`", Cost: "1 tick",
		Text: "Writes the value to the battle's log [O].",
	},
	{
		Group: Commands, Words: "DUMP", Forms: "`DUMP width`", Cost: "1 tick",
		Text: "Writes all variables to the battle's log, `width` to a row [O]. A computed width below 1 counts as 1.",
	},
}

var registers = []Topic{
	{Group: Registers, Words: "X", Forms: "`X`", Text: "How many cells to the right the last thing sensed is [O]."},
	{Group: Registers, Words: "Y", Forms: "`Y`", Text: "How many cells ahead the last thing sensed is [O]."},
	{Group: Registers, Words: "D", Forms: "`D`", Text: "The distance of the last thing sensed."},
	{Group: Registers, Words: "N", Forms: "`N`", Text: "The type of the last thing sensed; after RECV, the sender's number."},
	{Group: Registers, Words: "K", Forms: "`K`", Text: "A detail from an eye, such as a robot's energy; after RECV, the tick of sending."},
	{Group: Registers, Words: "R", Forms: "`R`", Text: "A random number, 0..999 [I], which stays the same for one robot in one tick."},
	{Group: Registers, Words: "T", Forms: "`T`", Text: "The tick, from 1 [D]."},
	{Group: Registers, Words: "E", Forms: "`E`", Text: "Energy [I]."},
	{Group: Registers, Words: "M", Forms: "`M`", Text: "Missiles [I]."},
	{Group: Registers, Words: "I", Forms: "`I`", Text: "The robot's number [D]."},
	{Group: Registers, Words: "S", Forms: "`S`", Text: "How many addresses are on the return stack [D]."},
}

var statements = []Topic{
	{
		Group: Statements, Words: "IF ELSE", Forms: "`if (c) a else b`",
		Text: "Runs `a` if `c` is not 0, and otherwise `b`. The `else` is optional. Each comparison made costs 1 tick.",
	},
	{
		Group: Statements, Words: "WHILE", Forms: "`while (c) a`",
		Text: "Runs `a` for as long as `c` is not 0. `while (1)` costs nothing.",
	},
	{
		Group: Statements, Words: "DO", Forms: "`do a while (c)`",
		Text: "Runs `a`, and again for as long as `c` is not 0.",
	},
	{
		Group: Statements, Words: "FOR", Forms: "`for (first; c; next) a`",
		Text: "Runs `first`, then `a` and `next` for as long as `c` is not 0. Commas may stand for the semicolons [D], and " +
			"any part may be empty.",
	},
	{
		Group: Statements, Words: "BREAK", Forms: "`break`",
		Text: "Leaves the innermost loop. It is free.",
	},
	{
		Group: Statements, Words: "CONTINUE", Forms: "`continue`",
		Text: "Goes on to the innermost loop's next round. It is free.",
	},
}
