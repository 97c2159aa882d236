// What a game may need later. These are small, so they load as one file: after the first, the rest open offline too.

export { Chooser } from "./chooser/Chooser.tsx";
export { Daily } from "./daily/Daily.tsx";
export { ShareResult } from "./ending/ShareResult.tsx";
export { Help } from "./help/Help.tsx";
export { Languages } from "./help/Languages.tsx";
export { NotFound } from "./help/NotFound.tsx";
export { OwnWords } from "./lesson/OwnWords.tsx";
export { StartAgain } from "./lesson/StartAgain.tsx";
export { Summary } from "./lesson/Summary.tsx";
export { Failure } from "./play/Failure.tsx";
export { GiveUp } from "./play/GiveUp.tsx";
export { Hints } from "./play/Hints.tsx";
export { ModeNotes } from "./play/ModeNotes.tsx";
export { PlayedElsewhere } from "./play/PlayedElsewhere.tsx";
export { Remark } from "./play/Remark.tsx";
export { Statistics } from "./stats/Statistics.tsx";
