package config

const (
	// maxNameBytes is the longest name of an alias, and the longest word worth a suggestion.
	maxNameBytes = 64
	// maxLineBytes is the longest console line, bind or alias.
	maxLineBytes = 4096
	// maxFileBytes is the largest settings file or script that is read or written.
	maxFileBytes = 256 << 10
	// maxTOMLDepth is how far a settings file's tables and arrays may nest.
	maxTOMLDepth = 16
	// maxAliases bounds the memory that aliases take.
	maxAliases = 512
	// maxVariables does that for variables.
	maxVariables = 1024
	// maxDepth is how far aliases and scripts may nest, and maxSteps how many
	// commands and script lines one line may expand to.
	maxDepth = 16
	maxSteps = 10000
	// maxWaitFrames is the longest wait, and maxWaiting how many scripts may wait at once.
	maxWaitFrames = 1_000_000
	maxWaiting    = 32
	// maxRemains is how many unfinished lines and files a waiting script may have.
	maxRemains = 2 * maxDepth
	// maxCallers is the longest chain of calls, across waits, that is not taken for a loop.
	maxCallers = 256
	// maxListed is how many items a line of an import's summary names, and maxNoteRunes how long each may be.
	maxListed    = 32
	maxNoteRunes = 120
	// maxScrollback and maxHistory are the numbers of printed and typed lines that are kept.
	maxScrollback = 2000
	maxHistory    = 200
)
