package help

var header = []Topic{
	{
		Group: Header, Words: "ROBOT", Forms: "`ROBOT \"name\"`",
		Text: "Gives the robot's name. This line opens the program [D].",
	},
	{
		Group: Header, Words: "AUTHOR", Forms: "`AUTHOR \"nick\"`",
		Text: "Names the robot's author. With `-gr`, robots that have the same author fight on one side [D].",
	},
	{
		Group: Header, Words: "COLOR", Forms: "`COLOR 40C0FF`",
		Text: "Gives the robot's colour, as RRGGBB in hexadecimal [D].",
	},
	{
		Group: Header, Words: "IMAGE", Forms: "`IMAGE 0 0 4 C C 4 0 0`",
		Text: "Gives one row of the robot's picture, in the 16 EGA colours. A robot has either eight such lines or none [D].",
	},
	{
		Group: Header, Words: "FRONT RIGHT BACK LEFT EYE GUN", Forms: "`FRONT EYE`, `LEFT GUN`",
		Text: "Mounts an eye or a gun on one side of the robot. Each side holds at most one device [D]. When a side is used " +
			"as an operand, FRONT is 0, RIGHT is 1, BACK is 2 and LEFT is 3 [I].",
	},
	{
		Group: Header, Words: "ON HIT", Forms: "`ON HIT label`",
		Text: "Names the interrupt handler, which runs when a missile or a blast hurts the robot. In the handler, N is the " +
			"cause of the hit, and K is the side that the missile came from, or -1 for a blast [O].",
	},
}

var commands = []Topic{
	{
		Group: Commands, Words: "MOD", Forms: "`t = a`, `t = -a`, `t = a op b`", Cost: "1 tick",
		Text: "Assigns a value to `t`. An assignment has at most one operator [D], which is one of `+ - * /` [I] or `MOD & | " +
			"^ << >>` [O]. `/` rounds toward zero, and the result of MOD has the sign of `a`. `>>` keeps the sign, and both " +
			"shifts use only the low four bits of `b`.",
	},
	{
		Group: Commands, Words: "IF", Forms: "`IF a cmp b : label`, `IF a : label`", Cost: "1 tick, whether or not it jumps",
		Text: "The first form jumps to the label if the comparison is true. The second form jumps if `a` is not 0. `cmp` is " +
			"one of `== != < <= > >=`. You can also write `=` for `==`, and `<>` for `!=`.",
	},
	{
		Group: Commands, Words: "GOTO", Forms: "`GOTO label`", Cost: "free",
		Text: "Jumps to the label.",
	},
	{
		Group: Commands, Words: "CALL", Forms: "`CALL label`", Cost: "free", Sets: "S",
		Text: "Pushes the address of the next command onto the return stack, and jumps to the label. The stack holds 256 " +
			"addresses [O].",
	},
	{
		Group: Commands, Words: "RET", Forms: "`RET`", Cost: "free", Sets: "S",
		Text: "Pops an address from the return stack, and jumps to that address. The RET that leaves the interrupt handler " +
			"also restores X, Y, D, N and K [O].",
	},
	{
		Group: Commands, Words: "POP", Forms: "`POP`", Cost: "1 tick", Sets: "S",
		Text: "Removes the top address from the return stack without jumping to it [D].",
	},
	{
		Group: Commands, Words: "END", Forms: "`END`", Cost: "free",
		Text: "Ends the text of the program. A robot that reaches END jumps to START, and its return stack stays as it is " +
			"[O].",
	},
	{
		Group: Commands, Words: "DEF", Forms: "`DEF a[n]`", Cost: "free",
		Text: "Declares an array of n cells. The whole program can use the array, wherever this line is. Running the line " +
			"does nothing. You may declare an array again with the same n.",
	},
	{
		Group: Commands, Words: "DEF", Forms: "`DEF a[n] = {1,2,3}`", Cost: "1 tick",
		Text: "Declares the array. Each time the line runs, it fills the array with these numbers and sets the remaining " +
			"cells to zero [D]. If the line is above START, the array is also filled before tick 1 [O].",
	},
	{
		Group: Commands, Words: "SHOT", Forms: "`SHOT a[k]`", Cost: "1 tick",
		Text: "Saves the registers in an array. It stores X, Y, D, N, K, R, T, E, M and I in cells k to k+9, zeros in cells " +
			"k+10 to k+14, and S in cell k+15 [D].",
	},
	{
		Group: Commands, Words: "LEFT RIGHT", Forms: "`LEFT`, `RIGHT`", Cost: "1 tick",
		Text: "Turns the robot 90 degrees to the left or to the right. The mounts turn with the robot.",
	},
	{
		Group: Commands, Words: "STEP", Forms: "`STEP`", Cost: "1 tick", Sets: "E M",
		Text: "Moves the robot into the cell ahead if that cell is empty, holds a box or holds a missile. If the cell holds a " +
			"box, the robot takes the box's missiles. If it holds a missile, that missile hits the robot. If a reactor is " +
			"ahead, the robot stays where it is and gains 1 energy, unless it has been hurt since its previous turn began. " +
			"If anything else is ahead, the robot does not move [O]. Boxes and reactors refill a robot [D], but only up to " +
			"`max_missiles` and `max_energy`.",
	},
	{
		Group: Commands, Words: "ACT", Forms: "`ACT side`, with a gun", Cost: "1 tick, 1 missile", Sets: "M",
		Text: "Fires a missile, which immediately enters the next cell on that side. ACT does nothing if the robot has no " +
			"missiles, or if the mount on that side is empty.",
	},
	{
		Group: Commands, Words: "ACT", Forms: "`ACT side`, with an eye", Cost: "1 tick", Sets: "X Y D N K",
		Text: "Finds the first thing in a straight line on that side. N is the thing's type: 1 for a wall, 2 for a stone, 3 " +
			"for a box, 4 for a reactor, 5 for a missile, 6 for a robot and 7 for a friend. D is its distance, where 1 " +
			"means the adjacent cell [D], and X and Y are its coordinates [O]. K is the energy of a robot or the direction " +
			"of a missile [D]. For a stone, K is the number of further hits that it takes to destroy the stone [O], and for " +
			"anything else K is 0. A missile's direction is given as a side number: 0 means that it flies the way the " +
			"observing robot faces, and 2 means that it flies the opposite way.",
	},
	{
		Group: Commands, Words: "RADAR", Forms: "`RADAR type`", Cost: "1 tick, 1 energy", Sets: "X Y D N E",
		Text: "Finds the nearest thing of the given type, which is a number from 2 to 7. A robot never finds itself. X and Y " +
			"are the thing's coordinates [D]. D is |X|+|Y|, and N is the type [O]. If there is no such thing, or if the " +
			"type is any other number, all four registers are set to 0. With `-gr`, type 6 finds only enemies. The robot " +
			"pays the energy [D] after the search, and is destroyed if that was its last energy.",
	},
	{
		Group: Commands, Words: "SPY", Forms: "`SPY`", Cost: "1 tick", Sets: "X Y D N K",
		Text: "Copies the registers X, Y, D, N and K from the nearest enemy, if there is an enemy [O].",
	},
	{
		Group: Commands, Words: "SAY", Forms: "`SAY \"text\"`", Cost: "1 tick",
		Text: "Replaces the battle's phrase with this text. A battle has a single phrase, which is empty at first and which " +
			"every robot can hear [D]. The original game forbids Russian letters in it. Here, letters outside ASCII cause a " +
			"warning [O].",
	},
	{
		Group: Commands, Words: "TEST", Forms: "`TEST \"pattern\" : label`", Cost: "1 tick",
		Text: "Jumps to the label if the pattern matches the whole phrase that SAY last set. In the pattern, `?` matches one " +
			"character, and `*` matches zero or more characters [D]. Letter case matters.",
	},
	{
		Group: Commands, Words: "SEND", Forms: "`SEND code to`", Cost: "1 tick, plus 1 energy with `-gr`", Sets: "E",
		Text: "With `-gr`, puts the code in the mailbox of robot number `to`. If `to` is 0, the code goes to every living " +
			"robot [D], including enemies and the sender itself [I]. A mailbox holds 100 messages [D]. A message is lost if " +
			"the mailbox is full, or if no living robot has that number [O]. The sender pays the energy after sending, and " +
			"is destroyed if that was its last energy. Without `-gr`, SEND uses up the tick and does nothing else. You may " +
			"put a comma between the operands.",
	},
	{
		Group: Commands, Words: "RECV", Forms: "`RECV t`", Cost: "1 tick", Sets: "X Y N K",
		Text: "Takes one message from the robot's mailbox [D], always the oldest one [I]. N is the sender's number, K is the " +
			"tick in which the message was sent, and X and Y are the sender's coordinates [D]. The coordinates give the " +
			"place where the sender stood when it sent the message, relative to the receiver's current position and facing " +
			"[O]. After setting these registers, RECV stores the message's code in `t`. If there is no message, N is set to " +
			"0 and nothing else changes.",
	},
	{
		Group: Commands, Words: "PRINT", Forms: "`PRINT a`", Cost: "1 tick",
		Text: "Writes the value of `a` to the battle's log [O].",
	},
	{
		Group: Commands, Words: "DUMP", Forms: "`DUMP width`", Cost: "1 tick",
		Text: "Writes all of the robot's variables to the battle's log, with `width` values in each row [O]. If the width is " +
			"computed while the robot runs and is below 1, it is treated as 1.",
	},
}

var registers = []Topic{
	{
		Group: Registers, Words: "X", Forms: "`X`",
		Text: "The position of the thing that the robot last sensed, in cells to the robot's right [O].",
	},
	{
		Group: Registers, Words: "Y", Forms: "`Y`",
		Text: "The position of the thing that the robot last sensed, in cells ahead of the robot [O].",
	},
	{
		Group: Registers, Words: "D", Forms: "`D`",
		Text: "The distance to the thing that the robot last sensed.",
	},
	{
		Group: Registers, Words: "N", Forms: "`N`",
		Text: "The type of the thing that the robot last sensed. After RECV, it is the sender's number.",
	},
	{
		Group: Registers, Words: "K", Forms: "`K`",
		Text: "A detail about the thing that an eye saw, such as a robot's energy. After RECV, it is the tick in which the " +
			"message was sent.",
	},
	{
		Group: Registers, Words: "R", Forms: "`R`",
		Text: "A random number from 0 to 999 [I]. A robot that reads it several times in one tick gets the same value.",
	},
	{
		Group: Registers, Words: "T", Forms: "`T`",
		Text: "The number of the current tick, counted from 1 [D].",
	},
	{
		Group: Registers, Words: "E", Forms: "`E`",
		Text: "The robot's energy [I].",
	},
	{
		Group: Registers, Words: "M", Forms: "`M`",
		Text: "The number of missiles that the robot has [I].",
	},
	{
		Group: Registers, Words: "I", Forms: "`I`",
		Text: "The robot's number [D].",
	},
	{
		Group: Registers, Words: "S", Forms: "`S`",
		Text: "The number of addresses on the return stack [D].",
	},
}

var statements = []Topic{
	{
		Group: Statements, Words: "IF ELSE", Forms: "`if (c) a else b`",
		Text: "Runs `a` if `c` is not 0, and otherwise runs `b`. The `else` part is optional. Each comparison that is " +
			"evaluated costs 1 tick.",
	},
	{
		Group: Statements, Words: "WHILE", Forms: "`while (c) a`",
		Text: "Runs `a` repeatedly for as long as `c` is not 0. The test in `while (1)` costs no ticks.",
	},
	{
		Group: Statements, Words: "DO", Forms: "`do a while (c)`",
		Text: "Runs `a` once, and then repeats it for as long as `c` is not 0.",
	},
	{
		Group: Statements, Words: "FOR", Forms: "`for (first; c; next) a`",
		Text: "Runs `first` once, and then repeats `a` followed by `next` for as long as `c` is not 0. You may write commas " +
			"instead of the semicolons [D], and you may leave any part empty.",
	},
	{
		Group: Statements, Words: "BREAK", Forms: "`break`",
		Text: "Leaves the innermost loop. It costs no ticks.",
	},
	{
		Group: Statements, Words: "CONTINUE", Forms: "`continue`",
		Text: "Goes on to the next iteration of the innermost loop. It costs no ticks.",
	},
}
