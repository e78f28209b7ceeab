package frame

// Lesson is a page of the tour.
type Lesson struct {
	// Number goes from 0, the opening lesson, to Count.
	Number, Count int
	Title, Text   string
	// Cured tells that the technique is on. Before and After are the measured
	// figure with it off and on, in words, or empty while there is none yet.
	Cured         bool
	Figure        string
	Before, After string

	// Cvars is how the technique's cvars stand now, as they would be typed. Switch is its row in the net panel, if it has one.
	// Source is the file that implements it, from the repository's root.
	Cvars, Switch, Source string
	// Terms explains the words that the page brings in. Those with no Word are unused.
	Terms [4]Term
	// Timeline is set on a lesson's page, and Results on the page after the last lesson.
	Timeline *Timeline
	Results  *Results
}

// Term is a word and its meaning.
type Term struct{ Word, Means string }

// Results are the figures that the player has measured on the tour.
type Results struct {
	// Lessons has every lesson's Number, Title, Figure, Before and After.
	Lessons []Lesson
}
