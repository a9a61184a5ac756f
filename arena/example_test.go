package arena_test

import (
	"fmt"
	"log"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/lang"
)

const gunner = `
ROBOT "Gunner"
FRONT GUN
START:
  ACT FRONT
END`

const spinner = `
ROBOT "Spinner"
START:
  LEFT
END`

// exampleSetup puts the spinner in front of the gunner.
func exampleSetup() arena.Setup {
	field, err := arena.ParseMap("corridor", "....\nstart 0 0 east\nstart 3 0 north")
	if err != nil {
		log.Fatal(err)
	}
	setup := arena.Setup{Rules: arena.DefaultRules(), Seed: 1, Field: field}
	for _, source := range []string{gunner, spinner} {
		program, _, err := lang.Compile("robot.rw1", []byte(source), lang.Options{})
		if err != nil {
			log.Fatal(err)
		}
		setup.Robots = append(setup.Robots, arena.Entrant{Program: program})
	}
	return setup
}

// Compile, set up, play.
func Example() {
	battle, err := arena.New(exampleSetup())
	if err != nil {
		log.Fatal(err)
	}
	battle.Run()

	result := battle.Result()
	fmt.Println(result.Outcome, "for robots", result.Winners, "at tick", result.Ticks)
	// Output: win for robots [1] at tick 7
}

func ExampleBattle_Listen() {
	battle, err := arena.New(exampleSetup())
	if err != nil {
		log.Fatal(err)
	}
	battle.Listen(func(event arena.Event) {
		if event.Kind == arena.EventDeath {
			robot := battle.Robot(event.Robot)
			fmt.Printf("tick %d: %s dies by a %s\n", event.Tick, robot.Name, robot.Cause)
		}
	})
	battle.Run()
	// Output: tick 7: Spinner dies by a missile
}

func ExampleBattle_Clone() {
	battle, err := arena.New(exampleSetup())
	if err != nil {
		log.Fatal(err)
	}
	for battle.Tick() < 4 {
		battle.Step()
	}
	earlier := battle.Clone()
	battle.Run()
	fmt.Println(earlier.Robot(2).Energy, battle.Robot(2).Energy)
	// Output: 3 0
}
