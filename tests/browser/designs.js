// Small designs, which are over in a few taps.

const design = (game, rest) => ({ format: "gridsmith-design", version: 2, game, ...rest });

/** A track on which every throw is 1, so that each player meets each cell in turn. */
function corridor(cells, rules, rest) {
  const plain = { players: 2, faces: [1, 1], recharge_every: 0, needs_coins: false };
  return design("race", { title: "Corridor", columns: cells / 2, rows: 2, rules: { ...plain, ...rules }, ...rest });
}

export const SPRINT = corridor(6, {}, { ladders: [{ from: 3, to: 5 }] });

/** A city, a question, a choice, a card from a deck, a player to pick, and an open question. */
export const EVERY_RULE = corridor(
  8,
  {},
  {
    cities: [{ name: "Cairo", price: 100, fee: 15 }],
    cards: [
      { cell: 2, card: "city", city: "Cairo" },
      ...["Quiz", "Fork", "Lucky dip", "Toll", "Riddle"].map((name, place) => ({ cell: 3 + place, card: "own", name })),
    ],
    own_cards: [
      { name: "Quiz", do: [{ effect: "ask", topic: "Sums", right: [{ effect: "coins", amount: 20 }] }] },
      { name: "Fork", do: [{ effect: "choose", options: [{ label: "<b>Rest</b>" }, { label: "Pay", cost: 5 }] }] },
      { name: "Lucky dip", do: [{ effect: "draw", deck: "Luck" }] },
      { name: "Purse", do: [{ effect: "coins", amount: 7 }] },
      { name: "Toll", do: [{ effect: "take", amount: 3 }] },
      { name: "Riddle", do: [{ effect: "ask", topic: "Riddles", right: [{ effect: "coins", amount: 1 }] }] },
    ],
    decks: [{ name: "Luck", cards: { Purse: 2 } }],
    questions: [
      { text: "<script>7 x 8?</script>", right: ["56"], wrong: ["54", "64"], topic: "Sums" },
      { text: "What has keys and no locks?", right: ["A piano"], topic: "Riddles" },
    ],
  },
);

/** Everyone draws in place of throwing. */
export const DECK_WALK = corridor(
  4,
  { deck: "Steps" },
  {
    own_cards: [{ name: "Stride", do: [{ effect: "move", by: 2 }] }],
    decks: [{ name: "Steps", cards: { Stride: 4 } }],
  },
);

const collect = (token, amount) => ({ effect: "collect", token, amount });

/** Two pawns each and a fork. Cell 2 has a key, and the branch a plum from the pile, with which all win. */
export const FORKED = corridor(
  10,
  { pawns: 2, together: true, ends: { won: [{ token: "Plums", at_most: 1 }] } },
  {
    version: 3,
    rows: 3,
    path: ["A1", "B1", "C1", "D1", "E1"],
    branches: [{ from: 2, path: ["B2", "C2", "D2"], to: 4 }],
    tokens: [
      { name: "Key", emoji: "🔑" },
      { name: "Plums", emoji: "🍑", shared: true, start: 2, pile: "E3" },
    ],
    cards: [
      { cell: 2, card: "own", name: "Chest" },
      { cell: 6, card: "own", name: "Tree" },
    ],
    own_cards: [
      { name: "Chest", do: [collect("Key", 1)] },
      { name: "Tree", do: [collect("Plums", -1)] },
    ],
  },
);

export const LONG_TRACK = design("race", { columns: 30, rows: 30, rules: { players: 2 } });

export const wordy = (end) => "word ".repeat(500) + end;

export const WORDY = corridor(
  6,
  { players: 1 },
  {
    captions: [{ cell: 2, text: wordy("caption") }],
    cards: [{ cell: 3, card: "own", name: "Fork" }],
    own_cards: [
      {
        name: "Fork",
        text: wordy("card"),
        do: [{ effect: "choose", options: [{ label: wordy("option"), do: [{ effect: "ask" }] }, { do: [] }] }],
      },
    ],
    questions: [{ text: wordy("question"), right: [wordy("right")], wrong: [wordy("wrong")] }],
  },
);

export const COTTAGE = design("mystery", {
  title: "Cottage",
  story: "The <i>cake</i> is gone.",
  layout: ["KK...SS", "KK...SS", "#.....#", "#.....#"],
  rooms: [
    { key: "K", name: "Kitchen" },
    { key: "S", name: "Study" },
  ],
  doors: [
    { at: "C1", facing: "left" },
    { at: "E1", facing: "right" },
  ],
  suspects: [
    { name: "Ms. Scarlet", start: "B4" },
    { name: `Plum "with" Rope`, start: "F4" },
    { name: "Mrs. White", start: "D4" },
  ],
  weapons: [{ name: "Rope" }, { name: "Knife" }, { name: "Wrench" }, { name: "Spoon" }],
  rules: { players: 3, dice: 2 },
});

/** Tiles that slide, and then tiles that lie face down. */
export const TWO_STAGES = design("pairs", {
  title: "Two stages",
  stages: [
    { layout: ["AABC", "DBDC"], slide: "left", join: "anywhere" },
    { layout: ["AB", "BA"], join: "anywhere", face_down: true },
  ],
});

export const WIDE_TILES = design("pairs", { stages: [{ layout: Array(9).fill("AABBCCDDEEFFGGHH"), seconds: 600 }] });

/** An orange square. */
const PHOTO = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGN4McEAAAQMAanZOC/KAAAAAElFTkSuQmCC";

/** Every cell after the first asks this, beside a picture. */
export const quiz = (text, [right, ...wrong], rules = {}) =>
  corridor(4, rules, {
    cards: [2, 3].map((cell) => ({ cell, card: "own", name: "Quiz" })),
    own_cards: [{ name: "Quiz", do: [{ effect: "ask" }] }],
    questions: [{ text, right: [right], wrong, topic: "Nature", picture: PHOTO }],
  });

/** Cairo, and then Giza, which nobody can afford. */
export const TOWN = corridor(
  8,
  { ends: { rounds: 5 } },
  {
    cities: [
      { name: "Cairo", price: 100, fee: 15 },
      { name: "Giza", price: 900, fee: 50 },
    ],
    cards: ["Cairo", "Giza"].map((city, place) => ({ cell: 2 + place, card: "city", city })),
  },
);

export const SLIDING = design("pairs", { stages: [{ layout: ["AABCBC", "DEDEFF"], slide: "left", join: "anywhere" }] });

export const MEMORY = design("pairs", { stages: [{ layout: ["ABC", "CBA"], join: "anywhere", face_down: true }] });

export const MEMORY_FOR_TWO = { ...MEMORY, version: 3, players: 2 };
