import { hashText, mix } from "../base/chance.ts";
import { hasLetter } from "./letters.ts";

/** Among this many keys, a word's own do not stand out. */
const ENOUGH_KEYS = 24;

const HAN = /\p{sc=Han}/u;

/** Everyday words, so that the keys spell many. Each is written alike in simplified and traditional. Model-written. */
const HAN_WORDS = (
  "朋友 老虎 天空 月亮 星星 河水 高山 森林 花草 米粉 牛奶 水果 西瓜 白菜 茶杯 手指 耳朵 眼睛 哥哥 妹妹 孩子 先生 同事 大人 " +
  "今天 明年 上午 晚安 春雨 秋冬 北方 左右 中心 城市 商店 教室 黑板 文字 名字 生日 工作 休息 游泳 跑步 唱歌 音色 足球 毛衣 " +
  "皮鞋 桌子 房屋 窗口 火山 石油 土地 海洋 小羊 兔子 熊掌 青蛙"
).split(" ");

/**
 * The keys that only a list's words ask for, among others like them, in sorted order. Alone, those of a short list in
 * Chinese or in a script with no table would spell its words. A stray letter beside a whole alphabet spells nothing.
 */
export function withDecoys(needed: string[], hasAlphabet: boolean): string[] {
  const telling = needed.filter((key) => HAN.test(key) || !hasAlphabet);
  const keys = new Set(needed);
  const seed = hashText(needed.join(""));
  // Bounded, since a small script runs out of letters.
  for (let turn = 0; telling.length > 0 && keys.size < ENOUGH_KEYS && turn < 20 * ENOUGH_KEYS; turn++) {
    for (const decoy of decoysFor(telling[turn % telling.length] as string, mix(seed, turn))) keys.add(decoy);
  }
  return [...keys].sort();
}

/** Outside Chinese: a letter that lies near it in Unicode, in the same case and with the same marks. */
function decoysFor(key: string, roll: number): string[] {
  if (HAN.test(key)) return [...(HAN_WORDS[roll % HAN_WORDS.length] as string)];
  const [base = "", ...marks] = key;
  const letter = String.fromCodePoint(Math.max(0, (base.codePointAt(0) ?? 0) - 16 + (roll % 32)));
  const decoy = letter + marks.join("");
  return hasLetter(letter) && decoy === decoy.toUpperCase().normalize() ? [decoy] : [];
}
