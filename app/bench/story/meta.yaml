id: snowed-in
name: Snowed In
description: A storm has shut the pass, and the mail that must cross it by morning has vanished from a locked room at the inn.
ruleset: freeform
language: en
license: MIT
style: A fireside mystery for all ages. Plain sentences, with wind at the shutters and a little dry humour.
starting_scene: hall
opening: >-
  You are {{user}}, the post rider of the Grey Pass, and the snow has driven you
  into the Halfway Inn with two other travellers. An hour ago you locked the
  mailbag in the Store Room and hung the key round your neck. Now the door is
  still locked and the bag is gone, with the deed in it that must reach the
  valley court by morning. Nobody has left, for the drifts are up to the sills.
  In the Common Room the fire has burned low, and four faces turn to you as you
  come back in with your hands empty.
