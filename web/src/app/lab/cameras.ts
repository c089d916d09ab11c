import { createRef } from "react";
import type { Camera } from "../../views/use-camera.ts";

/** The two panes' cameras, which the debugger also points and exports from. */
export const CAMERAS = [createRef<Camera>(), createRef<Camera>()] as const;
