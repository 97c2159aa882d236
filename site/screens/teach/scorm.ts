import { strToU8, zipSync } from "fflate";
import { hashText } from "../../../core/base/chance.ts";
import { asMarkup } from "../../../core/base/text.ts";
import { language, text } from "../../text/text.ts";
import player from "./scorm-player.js?raw";

interface Contents {
  title: string;
  /** Of the embed. */
  address: string;
}

/** A SCORM 1.2 package: a manifest, and a page that frames the game. */
export function scormPackage({ title, address }: Contents): Blob {
  const name = asMarkup(title);
  const manifest = `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="hangword-${hashText(address)}" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="words">
    <organization identifier="words">
      <title>${name}</title>
      <item identifier="lesson" identifierref="page"><title>${name}</title></item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/><file href="player.js"/>
    </resource>
  </resources>
</manifest>
`;
  const warning = (id: "noLms" | "lmsFull"): string =>
    `<p id="${id}" role="alert" dir="auto" style="margin:.5em;text-align:center" hidden>${asMarkup(text.teacher.shared[id])}</p>`;
  const page = `<!doctype html>
<html lang="${language.value.tag}" style="height:100%">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${name}</title>
<body style="display:flex;flex-direction:column;height:100%;margin:0;font-family:system-ui">
${warning("noLms")}
${warning("lmsFull")}
<iframe title="${name}" data-address="${asMarkup(address)}" allow="autoplay" style="flex:1;min-height:560px;border:0"></iframe>
<script src="player.js"></script>
`;
  const files = { "imsmanifest.xml": strToU8(manifest), "index.html": strToU8(page), "player.js": strToU8(player) };
  return new Blob([zipSync(files).slice()], { type: "application/zip" });
}
