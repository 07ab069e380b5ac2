### Why a written action, as in a saved game, cannot be carried out. The words of actions stay English.

host-own-fault = Gridsmith played “{ $action }”, which its own rules refuse. { $why }
host-no-randomness = The system gave no random numbers: { $cause }.
pairs-action-other-tiles = A deal must have the stage's fixed tiles and counts.
pairs-action-other-size = The rows do not have the board's size.
pairs-action-other-shape = The rows must have tiles in the same cells as the board.
pairs-action-unknown = That is not an action of pairs.
mystery-action-holders = A deal names a holder for every card.
mystery-action-envelope = The envelope takes one card of each kind.
mystery-action-hands = The hands do not have the sizes that dealing counter-clockwise gives.
mystery-action-pawns = Each player needs a pawn of their own, in the design's order.
mystery-action-dice = Give one number from 1 to 6 for each die.
mystery-action-weapons = Give the number of a room for each weapon.
mystery-action-number = “{ $word }” is not a number that fits here.
mystery-action-no-room = There is no room called “{ $name }”.
mystery-action-no-card = There is no card called “{ $name }”.
mystery-action-suggest = Name this design's cards: suggest SUSPECT with WEAPON.
mystery-action-accuse = Name this design's cards: accuse SUSPECT with WEAPON in ROOM.
mystery-action-unknown = That is not an action of the mystery.
