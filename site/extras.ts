// What a game may need later. These are small, so they load as one file: after the first, the rest open offline too.

export { ShareResult } from "./games/ending/ShareResult.tsx";
export { Failure, PlayedElsewhere } from "./games/Failure.tsx";
export { GiveUp, Hints } from "./games/Helps.tsx";
export { ModeNotes } from "./games/ModeNotes.tsx";
export { Remark } from "./games/Remark.tsx";
export { StartAgain, Summary } from "./games/Summary.tsx";
export { OwnWords } from "./lesson/OwnWords.tsx";
export { Chooser } from "./screens/chooser/Chooser.tsx";
export { Daily } from "./screens/daily/Daily.tsx";
export { Help } from "./screens/help/Help.tsx";
export { Languages } from "./screens/help/Languages.tsx";
export { NotFound } from "./screens/help/NotFound.tsx";
export { Statistics } from "./screens/statistics/Statistics.tsx";
