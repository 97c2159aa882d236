/** The part of saxen that is used here. It ships no types. */
declare module "saxen" {
  export class Parser {
    on(event: "openTag", listener: (name: string, attributes: () => Record<string, string>) => void): this;
    on(event: "closeTag" | "text" | "cdata", listener: (text: string) => void): this;
    parse(xml: string): void;
  }
}
