// What the host sends. `src/host/screen.rs` and `view.rs` write it, and the two change together.
// Places are in the board's units: a cell is one unit high, and y runs down.

/** @typedef {[x: number, y: number]} Point */
/** @typedef {[x: number, y: number, width: number, height: number]} Box */

/**
 * A picture: the SVG at `api/art/NAME`. A name keeps its picture until `Page.games` changes.
 * @typedef {{art: string, label: string}} Image
 */

/**
 * What a control sends: an action to `api/act`, or a wish, which is passed on as it came, to `api/wish`.
 * @typedef {{action: string, wish?: undefined} | {wish: unknown, action?: undefined}} Send
 */

/**
 * @typedef {object} View
 * @property {number} step
 * @property {number | null} seat
 * @property {number | null} to_act
 * @property {string[]} legal
 * @property {boolean} over
 * @property {number | null} winner
 * @property {string[]} log The latest sentences, the oldest first.
 * @property {unknown} state For programs. The page draws `page`.
 * @property {Page} page
 */

/**
 * @typedef {object} Page
 * @property {"race" | "pairs" | "mystery"} game
 * @property {string} title
 * @property {"lobby" | "playing" | "paused"} stage
 * @property {number} games Goes up with each rematch, which may have another design.
 * @property {number} pace Moments last this many times their `seconds`. With 0, nothing is waited for.
 * @property {Player[]} players By seat. In pairs there are none.
 * @property {(Box | null)[]} spots For each line of the log, the place that it tells of.
 * @property {number} [joined] How many people there are, in the lobby.
 * @property {string} [preview] The name of the board's picture, in the lobby. Not in pairs.
 * @property {Screen} [screen] Not in the lobby, nor for the host in pairs.
 * @property {Chart} [chart] At the end of a race.
 * @property {Rank[]} [ranking] In pairs, for the host: the best first.
 * @property {string} [place] In pairs, once this board is cleared: "2nd of 24".
 * @property {Host} [host] For the host's token alone.
 */

/**
 * @typedef {object} Player
 * @property {number} seat
 * @property {string} name
 * @property {Image} pawn Its label is the colour, or the suspect.
 * @property {string} piece The `id` of its piece on the board.
 * @property {"person" | "phone" | "free" | "computer"} control `person` is at the host's screen.
 * @property {string} standing "120 coins", "4 cards".
 * @property {string[]} notes
 */

/**
 * @typedef {object} Screen
 * @property {Board} board
 * @property {Piece[]} pieces Over the board, the lowest first, where they are once all has been shown.
 * @property {Target[]} targets What a tap on the board can do now.
 * @property {boolean} is_reply The seat to act is answering another, whose turn it is.
 * @property {string} prompt What this seat is asked to do, or else empty.
 * @property {Button[]} buttons What it can do now, apart from targets, deals, answers and theories.
 * @property {{title: string, buttons: Button[]}[]} deals A race's: a group for each city that this seat can deal in.
 * @property {string} goal A line on how the game is won, or which stage this is.
 * @property {number[]} dice The last throw.
 * @property {Moment[]} moments The latest of what has happened, the oldest first.
 * @property {number} events How many events there have been. It falls with an undo.
 * @property {Grid} [grid] Not in a race, whose cells bear their numbers.
 * @property {Question} [question]
 * @property {Tiles} [tiles]
 * @property {Detective} [detective]
 * @property {Result} [result]
 */

/** @typedef {{art: string, box: Box}} Board */

/**
 * @typedef {object} Grid
 * @property {number} width Of a cell. The one in a column and row has the box [column * width, row, width, 1].
 * @property {string[]} columns Their letters. With the row's number, from 1, that is a cell's name.
 * @property {number} rows
 */

/** @typedef {Image & {id: string, box: Box}} Piece */

/** @typedef {{label: string, boxes: Box[], action: string}} Target */

/**
 * With `card`, `art` is a whole card with its name on it.
 * @typedef {Send & {label: string, note?: string, art?: string, card?: boolean, primary: boolean}} Button
 */

/**
 * One thing that happened, to be shown for `seconds` at the usual speed. The view is already of what came after.
 * @typedef {object} Moment
 * @property {number} index Among all events. It is new if it is at least the last view's `events`.
 * @property {number} seconds
 * @property {string} [text]
 * @property {boolean} [keep] It is for this seat to read, and stays until it is put away.
 * @property {number[]} [dice]
 * @property {Image[]} [cards] Turned up, in front of the board.
 * @property {{piece: string, path: Point[]}} [move] The piece's centre, at even times.
 * @property {{piece: string, amount: number}[]} [coins]
 * @property {boolean} [right] The verdict on an answer.
 * @property {{row: number, column: number, face: Image}[]} [tiles] Two that go, or with `missed` turn back.
 * @property {boolean} [missed]
 * @property {Point[]} [route] The path that joined them.
 * @property {[fromRow: number, fromColumn: number, row: number, column: number][]} [slid] In the last moment only.
 */

/**
 * @typedef {object} Question
 * @property {string} text
 * @property {string} topic
 * @property {Image} [picture]
 * @property {{label: string, action?: string}[]} answers They have actions for the seat that is asked.
 * @property {string} [solution] Of an open question, once the player has asked to see it.
 */

/**
 * @typedef {object} Tiles
 * @property {Image[]} faces
 * @property {(number | null)[][]} rows Each tile's place in `faces`.
 * @property {"match" | "turn" | null} verb `match A1 B2` takes two tiles, and `turn A1` one. With none, no tile can be picked.
 * @property {string[]} marked The cells of a hint.
 * @property {string | null} turned
 * @property {string[]} figures "24 tiles left".
 */

/**
 * @typedef {object} Detective
 * @property {Image[]} hand
 * @property {Image[]} holders The sheet's columns: the players, from this seat on.
 * @property {{heading: string, cards: SheetCard[]}[]} sheet Suspects, weapons and rooms.
 * @property {Theory[]} theories Those that this seat can put now.
 */

/**
 * @typedef {object} SheetCard
 * @property {Image} card Its label is its name.
 * @property {string} icon The name of its picture alone, with no frame or words.
 * @property {boolean} seen It is in the hand, or was shown.
 * @property {boolean} ticked By the player, with the wish `{tick: {card: NUMBER, on}}`, which needs no step.
 * @property {number} number
 * @property {("holds" | "lacks" | "maybe" | null)[]} marks By holder: what was seen at the table.
 */

/**
 * A card is picked from each of the sheet's first `links.length` sections. The action is each link followed by that
 * card's name as a JSON string.
 * @typedef {{label: string, note: string, links: string[], primary: boolean}} Theory
 */

/**
 * From `api/odds`, for the assistant. `shares` is by card number: the envelope's, then each of `Detective.holders`'.
 * Only what is certain is 0 or 1.
 * @typedef {{note: string, shares: number[][]}} Odds
 */

/** @typedef {{title: string, note: string, cards: Image[], standings: {seat: number, text: string}[]}} Result */

/**
 * @typedef {object} Chart Its points lie in the unit square.
 * @property {string} title
 * @property {string | null} story
 * @property {{colour: string, points: Point[]}[]} lines By seat.
 * @property {Point | null} turning_point
 */

/** @typedef {{seat: number, name: string, share: number, text: string, finished: boolean}} Rank */

/**
 * @typedef {object} Host
 * @property {{id: number, name: string, seat: number | null, online: boolean}[]} people
 * @property {Record<"undo" | "add_seat" | "remove_seat", string | null>} refusals Why each order would be refused now.
 * @property {string | null} notice Why the game stopped by itself.
 */

/**
 * For `api/order`. `start` has a route of its own.
 * @typedef {"undo" | "rematch" | "add_seat" | "remove_seat" | "teams" | {pause: boolean} | {remove: number}
 *   | {move: {person: number, seat: number | null}} | {give: {seat: number, to: "phone" | "computer"}}
 *   | {pace: number}} Order
 */

/**
 * From `api/invitation`, for the host. The likeliest address is first. `qr` is an SVG, and `advice` is for when nobody comes.
 * @typedef {{code: string, addresses: {url: string, qr: string}[], advice: string}} Invitation
 */

/**
 * From `api/guide`: what does not change during a game. `places` says what a race's cells do, and names a mystery's rooms.
 * @typedef {{story: string[], rules: {heading: string, paragraphs: string[]}[], places: {title: string, box: Box, lines: string[]}[]}} Guide
 */

/**
 * The header `Gridsmith-Clock` of a view, as JSON, in milliseconds. It is no part of the view, which would then never be the same twice.
 * @typedef {{running: boolean, spent: number | null, left: number | null}} Clock
 */

export {};
