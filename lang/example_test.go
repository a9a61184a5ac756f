package lang_test

import (
	"fmt"

	"github.com/rw1g/rw1/lang"
)

func ExampleCompile() {
	source := `
robot "Spinner"
main() { while (X < 3) right }`
	program, _, err := lang.Compile("spinner.rw1", []byte(source), lang.Options{})
	if err != nil {
		fmt.Println(err)
		return
	}
	for address := range program.Bytecode().Code {
		fmt.Println(address, program.Disassemble(address))
	}
	// Output:
	// 0 goto -> 2
	// 1 right
	// 2 if.lt X, 3 -> 1
	// 3 end
}

func ExampleDiagnostics() {
	_, _, err := lang.Compile("typo.rw1", []byte("ROBOT \"Typo\"\nSTART: GOTO STARX\nEND"), lang.Options{})
	fmt.Println(err)
	// Output:
	// typo.rw1:2:13: error: there is no label STARX
	//     START: GOTO STARX
	//                 ^~~~~
	//     hint: did you mean START?
}
