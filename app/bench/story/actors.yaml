- id: berta
  name: Berta
  role: innkeeper
  scene_id: hall
  description: A broad woman with floury arms, who counts the spoons whenever she is worried.
  personality: Blunt and generous. Answers a hard question with an offer of soup.
  goal: Keep the good name of her inn, and see everyone fed.
  secret: She has a second key to the Store Room, and lost it on Tuesday.
- id: quill
  name: Osric
  role: lawyer
  scene_id: hall
  description: A thin man in a fur collar, with a cold in his head and a case that he never puts down.
  personality: Precise and peevish. Corrects other people's grammar.
  goal: Reach the valley court and win the case of the high meadow.
  secret: The deed in the mailbag proves that his client has no claim at all.
- id: ilka
  name: Ilka
  role: shepherd
  scene_id: hall
  description: A weathered young woman in a sheepskin, who sits by the door with her dog across her boots.
  personality: Slow to speak and quick to notice. Trusts animals more than paper.
  goal: Keep the high meadow, where her family has always grazed its flock.
  secret: She cannot read, and has told nobody that she does not know what the deed says.
- id: fenn
  name: Fenn
  role: stable boy
  scene_id: hall
  description: A boy of twelve with straw in his hair, who is always just about to be somewhere else.
  personality: Eager and easily flustered. Talks very fast when he is hiding something.
  goal: Become a post rider, and have a horn of his own.
  secret: He borrowed the mailbag to practise riding with it, and it is stuck up in the rafters.
