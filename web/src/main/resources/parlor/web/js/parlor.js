// What a game's view.js may import, as "parlor". It is public: nothing here may be taken away.
import htm from "htm";
import { h } from "preact";

export { useEffect, useRef, useState } from "preact/hooks";
export { useSpots } from "./spots.js";

export const html = htm.bind(h);
