package world

// Keys of the Props of an Arc or a Hook.
const (
	// PropArcType is a word such as main or side.
	PropArcType = "type"
	PropStatus  = "status"
	// PropStage is the author's word for where an arc begins, such as setup.
	PropStage = "stage"
	// PropCast names an arc's characters, in prose.
	PropCast   = "cast"
	PropStages = "stages"
)

// StatUrgency ranks hooks: the higher, the sooner it should pay off.
const StatUrgency = "urgency"

// Stage is one step of an Arc.
type Stage struct {
	// Goal is what the party knows that it has to do.
	Goal string `json:"goal"`
	// Scene is the id of the place to do it in, and Target that of the person or thing to deal with. Either may be empty.
	Scene  string `json:"scene,omitempty"`
	Target string `json:"target,omitempty"`
	// Until holds once the stage is over.
	Until []Condition `json:"until,omitempty"`
}

// Stages returns an arc's steps in order. An arc may have none.
func (e *Entity) Stages() []Stage { return decoded[[]Stage](e, PropStages) }
