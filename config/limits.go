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
	// maxDepth is how far aliases and scripts may nest, and maxSteps how many
	// commands and script lines one line may expand to.
	maxDepth = 16
	maxSteps = 10000
	// maxScrollback and maxHistory are the numbers of printed and typed lines that are kept.
	maxScrollback = 2000
	maxHistory    = 200
)
