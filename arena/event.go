package arena

import "github.com/rw1g/rw1/vm"

// Event is something that has just happened in a battle. Its Kind says which of
// the fields after Robot have a meaning.
type Event struct {
	Kind  EventKind
	Tick  int
	Robot int

	Other    int // another robot
	From, At Point
	Thing    Thing
	Value    int
	Address  int // in the robot's program
	Fault    vm.Fault
}

// EventKind is the kind of an [Event]. Later releases may add kinds.
type EventKind uint8

// The kinds of event.
const (
	EventCommand   EventKind = iota // Robot ran the command at Address; it follows the events that the command caused
	EventInterrupt                  // Robot entered its ON HIT handler, at Address
	EventFault                      // the command at Address had a Fault
	EventMove                       // Robot stepped From a cell to At
	EventPickUp                     // Robot took Value missiles from the box At
	EventRecharge                   // Robot, At, took Value energy From a reactor
	EventFire                       // Robot fired From its cell into At
	EventImpact                     // Robot's missile came From a cell and struck the Thing At
	EventCrumble                    // Robot's missile crumbled the stone At
	EventBlast                      // Robot's missile blew up the Thing At, to a radius of Value
	EventHit                        // Robot, At, lost Value energy to a Thing that Other fired or blew up
	EventDeath                      // Robot was destroyed At by Other; [Battle.Robot] has the cause
	EventRespawn                    // the Thing came back to At; Robot is 0
	EventLook                       // Robot's eye saw From its cell the Thing At
	EventRadar                      // Robot's radar found From its cell the Thing At, or Nothing
	EventSpy                        // Robot copied From its cell the registers of Other, At
	EventSay                        // Robot said what is now [Battle.Phrase]
	EventSend                       // Robot sent From its cell the code Value to Other, which may be 0 or no robot
	EventReceive                    // Robot, At, took the code Value that Other sent From a cell
	EventPrint                      // Robot printed Value
	EventDump                       // Robot asked for its variables to be logged, Value to a row
)

// Listen has the battle call listener for each event from now on; nil stops it.
// The listener may inspect the battle, but must not play, clone or reset it.
func (b *Battle) Listen(listener func(Event)) { b.listener = listener }

// listening guards every emit, so that no event is built without a listener.
func (b *Battle) listening() bool { return b.listener != nil }

func (b *Battle) emit(r *robot, event Event) {
	event.Tick, event.Robot = b.tick, r.number()
	b.listener(event)
}
