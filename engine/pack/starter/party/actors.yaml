- id: maud
  name: Reeve Maud
  aliases: [maud, reeve]
  role: village reeve
  look: human elder
  scene_id: village
  position: {x: 18, y: 13}
  haunts: [square, barley]
  description: A grey-haired woman with a chain of office and an empty bucket.
  personality: Brisk and tired. Gets straight to the point.
  goal: Get the Rainstone back before the barley dies.
  secret: She fell asleep on watch on the night of the theft.
  allowed_actions: [move, talk, wait]
- id: tobin
  name: Tobin
  aliases: [merchant, pedlar]
  role: merchant
  look: human merchant
  scene_id: village
  haunts: [market, inn]
  description: A round pedlar whose coat clinks with little bottles.
  personality: Cheerful and pushy. Calls everything a bargain.
  goal: Sell his healing potions, and buy any old treasure.
  secret: He has forty umbrellas that nobody will buy.
  functions: [merchant]
  function_data: {merchant: {buyback_ratio: 0.5}}
  inventory: [{item: potion, qty: 4}, {item: gold, qty: 150}]
  allowed_actions: [move, talk, trade, wait]
- id: wick
  name: Wick
  aliases: [goose boy, boy]
  role: goose boy
  look: human child
  scene_id: village
  haunts: [goose_shed, square]
  description: A barefoot boy with feathers in his hair.
  personality: Talks very fast, mostly about geese.
  goal: Find someone to rescue Duchess, his best goose.
  secret: He saw the thieves, and hid instead of shouting.
  allowed_actions: [move, talk, wait]
- id: greta
  name: Greta
  aliases: [innkeeper]
  role: innkeeper
  look: dwarf villager
  scene_id: village
  haunts: [inn, market, square]
  description: A floury innkeeper who keeps polishing a dry mug.
  personality: Motherly and nosy. Loves an old tale.
  goal: Share out the last water fairly, and hear all the news.
  allowed_actions: [move, talk, wait]
- id: yarrow
  name: Yarrow
  aliases: [hermit]
  role: hermit
  look: human elder
  scene_id: wood
  haunts: [hut]
  description: A tiny old herb woman with a crow on her hat.
  personality: Dry and sharp. Asks the crow for its opinion.
  goal: Get the noisy goblins out of her wood.
  secret: She knows the hidden door of the Old Barrow.
  allowed_actions: [move, talk, wait]
- &wolf
  id: wolf_grey
  name: Grey Wolf
  role: wolf
  look: wolf
  scene_id: wood
  position: {x: 17, y: 13}
  haunts: [bridge, stones]
  hostile: true
  description: A lean grey wolf with dust in its coat.
  personality: Growls, and cannot speak.
  goal: Keep strangers away from the last water.
  attributes: {str: 14, dex: 15, con: 12, int: 3, wis: 12, cha: 6}
  combat: {hp: 20, ac: 12, speed: 40, attack_bonus: 4, damage_bonus: 2, damage_dice: 1d6}
  allowed_actions: [move, attack, wait]
- <<: *wolf
  id: wolf_black
  name: Black Wolf
  position: {x: 19, y: 14}
  description: A black wolf with one torn ear.
- <<: *wolf
  id: wolf_old
  name: Old Wolf
  position: {x: 22, y: 12}
  description: A big old wolf with a white muzzle.
- id: snag
  name: Snag
  aliases: [goblin chief]
  role: goblin chief
  look: goblin
  scene_id: wood
  position: {x: 37, y: 17}
  haunts: [camp]
  hostile: true
  description: A goblin with a saucepan for a helmet.
  personality: Loud and boastful. Calls himself Snag the Great.
  goal: Guard the barrow for the king, and cook the goose.
  secret: The king paid him in coins that turned out to be buttons.
  attributes: {str: 12, dex: 14, con: 12, int: 10, wis: 8, cha: 10}
  combat: {hp: 38, ac: 14, attack_bonus: 4, damage_bonus: 2, damage_dice: 1d6}
  inventory: [{item: gold, qty: 6}]
- &goblin
  id: nib
  name: Nib
  role: goblin
  look: goblin
  scene_id: wood
  position: {x: 34, y: 19}
  haunts: [camp]
  hostile: true
  description: A skinny goblin with a big wooden spoon.
  personality: Whines, and agrees with Snag.
  goal: Guard the camp until supper.
  attributes: {str: 8, dex: 14, con: 10, int: 8, wis: 8, cha: 8}
  combat: {hp: 16, ac: 12, attack_bonus: 4, damage_bonus: 2, damage_dice: 1d4}
- <<: *goblin
  id: tuck
  name: Tuck
  position: {x: 38, y: 20}
  description: A plump goblin who throws turnips very hard.
  personality: Giggles, and keeps his distance.
  combat: {hp: 16, ac: 12, attack_bonus: 4, damage_bonus: 2, damage_dice: 1d4, range: 30}
- &skeleton
  id: skeleton_tall
  name: Tall Skeleton
  role: skeleton
  look: skeleton
  scene_id: barrow
  position: {x: 19, y: 18}
  haunts: [guardroom]
  hostile: true
  description: A dripping skeleton with a rusty spear.
  personality: Rattles, and cannot speak.
  goal: Let nobody pass the guardroom.
  attributes: {str: 10, dex: 14, con: 14, int: 6, wis: 8, cha: 5}
  combat: {hp: 24, ac: 13, attack_bonus: 4, damage_bonus: 2, damage_dice: 1d6}
  allowed_actions: [move, attack, wait]
- <<: *skeleton
  id: skeleton_mossy
  name: Mossy Skeleton
  position: {x: 20, y: 20}
  description: A green skeleton with a snail on its skull.
- id: spider
  name: Giant Spider
  aliases: [spider]
  role: spider
  look: spider
  scene_id: barrow
  position: {x: 13, y: 6}
  haunts: [crypt]
  hostile: true
  description: A pale spider as wide as a cart.
  personality: Hisses, and cannot speak.
  goal: Catch whatever comes near the coffin.
  attributes: {str: 14, dex: 16, con: 12, int: 2, wis: 11, cha: 4}
  combat: {hp: 48, ac: 13, attack_bonus: 5, damage_bonus: 3, damage_dice: 1d8}
  allowed_actions: [move, attack, wait]
- id: slime
  name: Mud Slime
  aliases: [slime]
  role: slime
  look: slime
  scene_id: barrow
  position: {x: 33, y: 12}
  haunts: [gallery]
  hostile: true
  description: A living puddle of mud, with somebody's boot afloat in it.
  personality: Bubbles, and cannot speak.
  goal: Swallow whatever walks through the gallery.
  attributes: {str: 15, dex: 6, con: 16, int: 1, wis: 6, cha: 2}
  combat: {hp: 55, ac: 9, speed: 20, attack_bonus: 5, damage_bonus: 2, damage_dice: 2d6}
  allowed_actions: [move, attack, wait]
- id: king
  name: Barrow King
  aliases: [king, aldric]
  role: dead king
  look: ghost king
  scene_id: vault
  position: {x: 16, y: 7}
  haunts: [throne]
  hostile: true
  description: A tall ghost in a wet crown, with a sword and a watering can.
  personality: Grand and gloomy. Says we instead of I.
  goal: Keep the Rainstone until his flowers grow.
  secret: The flowers were his queen's, and he does not know that they need sun.
  attributes: {str: 16, dex: 12, con: 16, int: 11, wis: 12, cha: 15}
  combat: {hp: 70, ac: 14, attack_bonus: 5, damage_bonus: 3, damage_dice: 2d6}
  inventory: [crown]
- <<: *skeleton
  id: gardener
  name: Bony Gardener
  aliases: [gardener]
  scene_id: vault
  position: {x: 14, y: 9}
  haunts: [throne]
  description: A skeleton in an apron, with a sharp rake.
  goal: Defend the king and his flowerpots.
