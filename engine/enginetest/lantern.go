package enginetest

// Lantern is what a Reader that understood it would answer about engine/testdata/modules/lantern.md.
func Lantern() []string {
	return []string{
		`Is "The (Quay|Sea Cave|Den)\b.* the name of a location => yes`,
		`Introduction.*why they are here => yes`, `Introduction.*What kind => hook`,
		`Conclusion.*What kind => ending`, `Longer.*What kind => advice`,
		`introduction of an adventure.*has been stolen => known`,
		`Label a sentence.*"(Nets dry|Green water|Lamp oil|Widow Pell mends) => visible`,
		`Label a sentence.*"She saw => speech`, `Label a sentence.*"A sack => hidden`,
		`roll in an adventure.*Perception => hidden`, `roll in an adventure.*slide => danger`, `money.*sack => treasure`,
		`Quay.*Present: => Widow Pell`, `Quay.*Items: => brass key`,
		`Cave.*Present: => Skua, Tern and Auk`, `Den.*Present: => Morrow, the ghost of a mermaid`, `Den.*Items: => Tidecutter`,
		`(each name|Label a word).*\| "(Widow Pell|Skua|Tern|Auk|Morrow|Ann Example)" => person`,
		`(each name|Label a word).*\| "(brass key|Tidecutter|\+1 shortsword)" => item`,
		`at this location => yes`, `Is (Morrow the bandit captain|Tidecutter the) => yes`, `"Morrow" carry => yes`,
		`to the players when.*bandit => enemy`, `Pell wants => to mend a net.`,
		`Cave.*door here locked => yes`, `Which door => iron gate`, `Which key => brass key`, `Which trap => weed slide`,
		`under the crate.*player:$ => You find a brass key under the crate.`, `boats sail.*player:$ => You see the lantern shine again, and the boats sail.`,
		`ends in success => success`, `They must => defeat Morrow`,
	}
}
