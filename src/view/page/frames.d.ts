// The data that `frames.rs` writes into the page, which also says what each field means.

type Cell = [row: number, column: number];

interface SnakeFrames {
  bends: [time: number, row: number, column: number, heading: number][];
  moves: number;
  lengths: number[];
  apples: [row: number, column: number, gone: number][];
  wrong_marks: [row: number, column: number, from: number, until: number, blocked: number][];
  meals: number[];
  turns: number[];
  end: [time: number, row: number, column: number, sign: "fatal" | "stop" | "crash" | "hang"] | null;
  captions: [time: number, lines: string[]][];
}

interface Frames {
  size: number;
  zero: number;
  counts_upward: boolean;
  from: string;
  last: number;
  start: number;
  difference: number | null;
  snakes: SnakeFrames[];
  activities: { lines: number[]; variables: [name: string, value: string][] }[];
}
