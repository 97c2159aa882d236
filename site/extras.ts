// What a game may need later. These are small, so they load as one file: after the first, the rest open offline too.

export { ShareResult } from "./games/ending/ShareResult.tsx";
export { Failure } from "./games/Failure.tsx";
export { GiveUp } from "./games/GiveUp.tsx";
export { Hints } from "./games/Hints.tsx";
export { ModeNotes } from "./games/ModeNotes.tsx";
export { PlayedElsewhere } from "./games/PlayedElsewhere.tsx";
export { Remark } from "./games/Remark.tsx";
export { Summary } from "./games/Summary.tsx";
export { OwnWords } from "./lesson/OwnWords.tsx";
export { StartAgain } from "./lesson/StartAgain.tsx";
export { Chooser } from "./screens/chooser/Chooser.tsx";
export { Daily } from "./screens/daily/Daily.tsx";
export { Help } from "./screens/help/Help.tsx";
export { Languages } from "./screens/help/Languages.tsx";
export { NotFound } from "./screens/help/NotFound.tsx";
export { Statistics } from "./screens/statistics/Statistics.tsx";
