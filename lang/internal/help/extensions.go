package help

var extensions = []Topic{
	{
		Group: Extensions, Words: "SWITCH", Forms: "`switch (e) { cases }`",
		Text: "Runs the statements of the one case that lists the value of `e`. A case needs no `break` at its end.",
	},
	{
		Group: Extensions, Words: "CASE", Forms: "`case 1, 4..9:`",
		Text: "Starts the statements that a `switch` runs for these constants and ranges. A case that has no statement shares " +
			"the statements of the next one.",
	},
	{
		Group: Extensions, Words: "DEFAULT", Forms: "`default:`",
		Text: "Starts the statements that a `switch` runs when its value is in no case.",
	},
	{
		Group: Extensions, Words: "CONST", Forms: "`const name = e`",
		Text: "Gives a name to a constant expression. A constant takes no cell and costs no ticks.",
	},
	{
		Group: Extensions, Words: "REPEAT", Forms: "`repeat (n) a`, `repeat (e, most) a`",
		Text: "Runs `a` several times, and spends no ticks on counting. The first form runs it `n` times, where `n` is a " +
			"constant, and the second runs it `e` times but no more than the constant `most`.",
	},
	{
		Group: Extensions, Words: "VAR", Forms: "`var x = e`, `var x`",
		Text: "Declares a local variable, which exists to the end of its block. It starts as `e`, or as 0 if there is no `e`.",
	},
	{
		Group: Extensions, Words: "RETURN", Forms: "`return e`, `return`",
		Text: "Leaves the procedure. Its result is `e`, or 0 if there is no `e`.",
	},
	{
		Group: Extensions, Words: "INLINE", Forms: "`inline name(a, b) { }`",
		Text: "Defines a procedure that is laid out again at each use. It puts no address on the return stack, and a constant " +
			"argument costs nothing unless the procedure assigns to its parameter.",
	},
}
