// What the host sends. `UPDATE_SCHEMA=1 cargo test schema` writes this from the Rust types of the same names,
// in src/screen, src/host and src/player, where each field is described.

/** @typedef {{step: number, seat: Seat | null, to_act: Seat | null, legal: Array<string>, over: boolean, winner: Seat | null, log: Array<string>, state: unknown, page: Page}} View */
/** @typedef {number} Seat */
/** @typedef {{game: Kind, title: string, stage: Stage, games: number, pace: number, players: Array<Player>, spots: Array<Box | null>, joined: number | null, preview: Art | null, screen: Screen | null, chart: Chart | null, ranking: Array<Rank> | null, place: string | null, lesson: Lesson, company: Company, host: HostPanel | null}} Page */
/** @typedef {"race" | "pairs" | "mystery"} Kind */
/** @typedef {"lobby" | "playing" | "paused"} Stage */
/** @typedef {{seat: Seat, name: string, pawn: Image, colour: Colour, standing: string, notes: Array<string>, chips: Array<Chip>, tokens: Array<Tally>, is_out: boolean, control: "person" | "phone" | "free" | "computer", level: Level | null}} Player */
/** @typedef {{art: Art, label: string}} Image */
/** @typedef {string} Art */
/** @typedef {string} Colour */
/** @typedef {{label: string, colour: Colour, note: string, buttons: Array<Button>}} Chip */
/** @typedef {{label: string, note?: string, role?: Role, art?: Art, card?: boolean, primary: boolean} & Partial<{action: string} & {wish: Wish} & {form: Form}>} Button */
/** @typedef {"roll" | "draw" | "suggest" | "accuse" | "end_turn" | "door" | "passage" | "hint" | "shuffle" | "undo" | "restart"} Role */
/** @typedef {"show_answer" | "hint" | "undo" | "restart" | {tick: {card: number, on: boolean}}} Wish */
/** @typedef {{title: string, note: string, verb: string, links: Array<string>, is_final: boolean}} Form */
/** @typedef {{art: Art, label: string, count: number}} Tally */
/** @typedef {"novice" | "skilled" | "expert"} Level */
/** @typedef {[number, number, number, number]} Box */
/** @typedef {{prompt: string, is_reply: boolean, buttons: Array<Button>, targets: Array<Target>, goal: string, round: string | null, remarks: Array<string>, result: Ending | null, board: Piece, pieces: Array<Piece>, dice: Array<Die>, moments: Array<Moment>, events: number, grid: Grid | null} & Partial<RaceExtras & PairsExtras & MysteryExtras & Scenery>} Screen */
/** @typedef {{label: string, note?: string, role?: Role, art?: Art, card?: boolean, primary: boolean, boxes: Array<Box>, dot: boolean, way?: Way} & Partial<{action: string} & {wish: Wish} & {form: Form}>} Target */
/** @typedef {{key: string, key_at: Point, steps: Array<Point>, leaps: Array<[Point, Point]>}} Way */
/** @typedef {[number, number]} Point */
/** @typedef {{title: string, note: string, winners: Array<Seat>, cards: Array<Image>, standings: Array<[Seat, string]>}} Ending */
/** @typedef {{question: Question | null, shared: Array<Tally>}} RaceExtras */
/** @typedef {{text: string, topic: string, picture: Image | null, answers: Array<Answer>, solution: string | null}} Question */
/** @typedef {{label: string, action?: string}} Answer */
/** @typedef {{figures: Array<[string, string]>}} PairsExtras */
/** @typedef {{detective?: Detective}} MysteryExtras */
/** @typedef {{hand: Array<Image>, holders: Array<Image>, sheet: Array<SheetSection>}} Detective */
/** @typedef {{heading: string, cards: Array<SheetCard>}} SheetSection */
/** @typedef {{card: Image, icon: Art, seen: boolean, ticked: boolean, known: string | null, number: number, marks: Array<Mark | null>}} SheetCard */
/** @typedef {"maybe" | "lacks" | "holds"} Mark */
/** @typedef {{tiles: Tiles}} Scenery */
/** @typedef {{faces: Array<Face>, rows: Array<Array<number | null>>, verb: string | null, marked: Array<string>, turned: string | null, tried: Tried | null}} Tiles */
/** @typedef {{art: Art, label: string, is_long: boolean}} Face */
/** @typedef {{tiles: [ShownTile, ShownTile], missed: number | null, route: Array<Point>, slid: Array<[number, number, number, number]>}} Tried */
/** @typedef {{row: number, column: number, face: Face}} ShownTile */
/** @typedef {{id: string, art: Art, label: string, box: Box, seat?: Seat, count?: number}} Piece */
/** @typedef {{face: number, pips: Array<Point>}} Die */
/** @typedef {{index: number, seconds: number, text?: string, keep?: boolean, secret_of?: Seat, sound?: Sound, dice?: Array<Die>, cards?: Array<Image>, move?: Motion, coins?: Array<[string, number]>, flight?: Flight, counts?: Array<[Seat | null, Art, number]>, before?: Array<Piece>, added?: Array<string>, right?: boolean, explanation?: string}} Moment */
/** @typedef {"dice" | "step" | "rise" | "fall" | "coin" | "card" | "match" | "refuse" | "win" | "shared_win" | "lose"} Sound */
/** @typedef {{piece: string, path: Array<Point>}} Motion */
/** @typedef {{art: Art, count: number, from: Perch, to: Perch}} Flight */
/** @typedef {{board: Point} | {holder: Seat | null}} Perch */
/** @typedef {{width: number, columns: Array<string>, rows: number}} Grid */
/** @typedef {{title: string, story: string | null, lines: Array<Array<Point>>, turning_point: Point | null}} Chart */
/** @typedef {{seat: Seat, name: string, share: number, text: string, finished: boolean, late: boolean}} Rank */
/** @typedef {{is_polling?: boolean, turnout?: Turnout, spread?: Spread, time_left?: string, settings?: LessonSettings}} Lesson */
/** @typedef {{answered: number, of: number}} Turnout */
/** @typedef {{text: string, answers: Array<AnswerCount>, explanation: string, outcome: string}} Spread */
/** @typedef {{label: string, count: number, is_right: boolean}} AnswerCount */
/** @typedef {{everyone_answers: boolean | null, minutes: number | null, lengths: Array<[number | null, string]>, length_note: string, has_results: boolean}} LessonSettings */
/** @typedef {{team: Array<string>, absence: Absence | null, news: [number, string] | null, undone: Array<number>, renames: number}} Company */
/** @typedef {{seat: Seat, text: string}} Absence */
/** @typedef {{people: Array<Attendee>, door: DoorPanel, teams: number | null, refusals: Refusals, notice: string | null}} HostPanel */
/** @typedef {{id: number, name: string, seat: Seat | null, online: boolean}} Attendee */
/** @typedef {{closed: boolean, knocks: Array<[number, string]>, removed: Array<[number, string]>}} DoorPanel */
/** @typedef {{undo: string | null, add_seat: string | null, remove_seat: string | null}} Refusals */
/** @typedef {{story: Array<string>, rules: Array<RuleSection>, places: Array<Place>}} Guide */
/** @typedef {{heading: string, paragraphs: Array<string>}} RuleSection */
/** @typedef {{title: string, box: Box, lines: Array<string>, is_plain: boolean, remark: number | null}} Place */
/** @typedef {{note: string, percents: Array<Array<number>>}} Odds */
/** @typedef {{running: boolean, spent: number | null, left: number | null}} Clock */
/** @typedef {"start" | "undo" | "add_seat" | "remove_seat" | {pause: boolean} | "rematch" | "seat_watchers" | {teams: number} | {remove: Array<number>} | {pardon: number} | {rename: {person: number, name: string}} | {close_door: boolean} | {admit: {person: number, yes: boolean}} | {stand_in: Seat} | {move: {people: Array<number>, seat: Seat | null}} | {give: {seat: Seat, to: "phone" | "computer" | "novice" | "skilled" | "expert"}} | {pace: number} | {lesson: LessonOrder}} Order */
/** @typedef {"close_question" | {everyone_answers: boolean} | {minutes: number | null} | "carry_on" | {delete_results: number} | {practise: number}} LessonOrder */
/** @typedef {{code: string, addresses: Array<[string, string | null]>, advice: string | null}} PageInvitation */
/** @typedef {{asked: number, answered: number, right: number, choice: number | null}} OwnScore */
/** @typedef {{games: Array<Report>}} Reports */
/** @typedef {{id: number, title: string, date: string, subject: Subject, summary: string, people: Array<PupilRow>, questions: Array<QuestionRow>, people_order: Array<number>, question_order: Array<number>, has_misses: boolean}} Report */
/** @typedef {"questions" | "pairs"} Subject */
/** @typedef {{name: string, asked: number, answered: number, right: number, scores: Array<Score>, standing: string | null}} PupilRow */
/** @typedef {{asked: number, answered: number, right: number}} Score */
/** @typedef {{text: string, solution: string, asked: number, answered: number, right: number, mistake: string | null}} QuestionRow */
/** @typedef {Welcome | {namesake: string} | {waiting: string}} Admission */
/** @typedef {{token: string, seat: Seat | null, name: string}} Welcome */
/** @typedef {{name: string}} Myself */
/** @typedef {"leave" | {name: string}} OwnChange */
/** @typedef {{title: string, board: Art, pawns: Array<Image>, seats: Array<Chair>, fewest: number, most: number, is_homework: boolean}} Cover */
/** @typedef {{piece: number, name: string, level: Level | null}} Chair */
/** @typedef {{text: string}} HandedIn */
/** @typedef {"cover" | "guide" | "odds" | "rehearse" | {begin: {seats: Array<Chair>, seed: number | null}} | {resume: Save} | {tick: {is_reading: boolean}} | {act: {step: number, action: string}} | {wish: {step: number | null, wish: Wish}} | {delegate: {step: number}} | {ready: {}} | {pause: boolean} | {pace: number} | {unveil: Seat | null} | {art: string} | {sound: Sound} | {hand_in: {pupil: number, name: string}}} PlayerRequest */
/** @typedef {{game: string | null, changes: string}} Save */
/** @typedef {{view: View | null, clock: Clock | null, own: OwnScore | null, save: Save, veils_hands: boolean, unveiled: Seat | null, notice: string | null, pupils: Array<Pupil>}} Update */
/** @typedef {{id: number, name: string, seat: Seat | null, summary: string}} Pupil */

export {};
