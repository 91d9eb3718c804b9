package engine_test

import (
	"reflect"
	"testing"

	"nightfall/engine"
)

func TestAReadingReachesTheLinesAudienceAndCanBeTakenBackOnce(t *testing.T) {
	h := open(t, askBoth())
	h.refuses(engine.Unsay(1), "engine.refusal.nothing-heard")
	team := engine.Only(engine.SeatsOf(1, 2))
	said := engine.Heard{Channel: engine.ChannelTeam, To: team, Reading: engine.Reading{
		Acts: []engine.Statement{{Act: engine.ActReport, Target: 3, Word: "clear", Night: 2}}, Addressed: engine.SeatsOf(2),
	}}
	h.do(engine.Hear(1, said))
	h.do(engine.Unsay(1))
	events := h.Drain()
	if len(events) != 2 || events[0].To != team || events[1].To != team || events[1].Msg.ID != engine.EventUnsaid {
		t.Fatalf("the events are %v", events)
	}
	said.To = 0
	if speaker, heard, _ := engine.HeardIn(events[0].Msg); speaker != 1 || !reflect.DeepEqual(heard, said) {
		t.Errorf("seat %d was heard to say %+v", speaker, heard)
	}
	h.refuses(engine.Unsay(1), "engine.refusal.nothing-heard")
	said.Acts[0].Target = toySeats + 1
	h.refuses(engine.Hear(1, said), "engine.refusal.no-such-seat")
	h.wantOpen()
}
