const KiB = 1024;
const MiB = 1024 * KiB;

/** The text limits are chosen together, so that the largest legal game fits in a token. */
export const LIMITS = {
  bodyBytes: 512 * KiB,
  tokenLength: 16_384,
  wordGraphemes: 80,
  wordBytes: 240,
  clueBytes: 900,
  titleLength: 80,
  alphabetKeys: 200,
  alphabetBytes: 1800,
  maxMisses: 26,
  inlineWords: 1000,
  lessonWords: 5000,
  sharedList: { entries: 5000, bytes: 256 * KiB },
  operatorList: { entries: 500_000, bytes: 10 * MiB },
  plainValueBytes: 2 * MiB,
  workbookBytes: 10 * MiB,
  unpackedWorkbookBytes: 50 * MiB,
} as const;

export const ROOM_LIMITS = {
  days: 30,
  /** From a class's latest task or register, which spans a summer. */
  classDays: 120,
  tasks: 200,
  devices: 5,
  players: 200,
  /** Removed pupils are kept so that they can be put back, but must not use up the class's places. */
  playersWithRemoved: 400,
  words: 100,
  usualWords: 20,
  nameGraphemes: 24,
  nameBytes: 600,
  playerKey: { shortest: 22, longest: 200 },
  sockets: 20,
} as const;

export const HOME_LIMITS = { days: 400, sealedLength: 256 * KiB } as const;

/** `TOKEN_SECRET`, or with a number after it for each rotation. */
export const SECRET_NAME = /^TOKEN_SECRET(?:_([1-9]\d*))?$/;
