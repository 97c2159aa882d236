import { useEffect, useMemo, useState } from "preact/hooks";
import type { ReadOptions } from "../../../../core/reader/options.ts";
import type { Contents } from "../../../../core/reader/read.ts";
import { contentsOfText } from "../../../../core/reader/read.ts";
import { contentsOfAny } from "../../../../core/reader/read-any.ts";
import type { Doubt, DoubtCode } from "../../../../core/reader/report/doubts.ts";
import type { Problem } from "../../../platform/api.ts";
import { problemIn } from "../draft/check.ts";

/** A file, or a paste that is too long for the box. */
export interface Chosen {
  name: string;
  data: Uint8Array | string;
}

/** Words on their way in: the first file that is waiting, or else the box. Once they are added, it is forgotten. */
export interface Incoming {
  isWaiting: boolean;
  file?: Chosen;
  contents?: Contents;
  problem?: Problem;
  /** One at a time, since an answer often settles the others. */
  doubt?: Doubt;
  options: ReadOptions;
  take(files: Chosen[]): void;
  override(options: ReadOptions): void;
  confirm(code: DoubtCode): void;
  readAfresh(): void;
  done(): void;
}

type Read = Pick<Incoming, "contents" | "problem">;

const UNANSWERED = { options: {} as ReadOptions, confirmed: [] as DoubtCode[] };

export function useImport(typed: string, clearBox: () => void): Incoming {
  const [files, setFiles] = useState<Chosen[]>([]);
  const [{ options, confirmed }, setAnswers] = useState(UNANSWERED);
  const [ofBytes, setOfBytes] = useState<Read & { file: Chosen }>();
  const [file] = files;
  const data = file?.data ?? typed;
  const isWaiting = file !== undefined || typed.trim() !== "";
  const readAfresh = (): void => setAnswers(UNANSWERED);

  const ofText = useMemo((): Read | undefined => {
    try {
      return typeof data === "string" && isWaiting ? { contents: contentsOfText({ text: data }, options) } : undefined;
    } catch (error) {
      return { problem: problemIn(error) };
    }
  }, [data, options]);

  useEffect(() => {
    if (!isWaiting) readAfresh();
    if (!file || typeof data === "string") return;
    let isWanted = true;
    contentsOfAny(data, options).then(
      (contents) => isWanted && setOfBytes({ file, contents }),
      (error) => isWanted && setOfBytes({ file, problem: problemIn(error) }),
    );
    return () => {
      isWanted = false;
    };
  }, [file, options, isWaiting]);

  const read = ofText ?? (file && ofBytes?.file === file ? ofBytes : {});
  // A workbook's sheets have a menu of their own.
  const isAsked = ({ code }: Doubt): boolean =>
    !confirmed.includes(code) && !(code === "other_parts" && read.contents?.table.sheets);
  return {
    ...read,
    isWaiting,
    file,
    options,
    doubt: read.contents?.doubts.find(isAsked),
    readAfresh,
    take(chosen) {
      setFiles(chosen);
      readAfresh();
    },
    override: (more) => setAnswers({ options: { ...options, ...more }, confirmed }),
    confirm: (code) => setAnswers({ options, confirmed: [...confirmed, code] }),
    done() {
      if (file) setFiles(files.slice(1));
      else clearBox();
      readAfresh();
    },
  };
}
