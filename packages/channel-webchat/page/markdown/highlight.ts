import { common, createLowlight } from "lowlight";
import { type ComponentChild, h } from "preact";

const lowlight = createLowlight(common);
lowlight.registerAlias({ json: ["json5"] });

type Piece = ReturnType<typeof lowlight.highlight>["children"][number];

/** The code in coloured spans, or as it is where the language is unknown. No HTML is parsed on the way. */
export function highlight(language: string, code: string): ComponentChild {
  return lowlight.registered(language) ? lowlight.highlight(language, code).children.map(toVNode) : code;
}

function toVNode(piece: Piece): ComponentChild {
  if (piece.type !== "element") return piece.type === "text" ? piece.value : null;
  return h("span", { class: [piece.properties.className].flat().join(" ") }, piece.children.map(toVNode));
}
