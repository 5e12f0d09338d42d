// The cameras of a phone, behind `navigator.mediaDevices`.
import { setGlobals } from "./browser.js";

/** In Android's order: the front one, then the rear ones from the highest number down. */
export const android = [
  { deviceId: "front", label: "camera2 1, facing front", facing: "user" },
  { deviceId: "tele", label: "camera2 10, facing back", facing: "environment" },
  { deviceId: "ultra-wide", label: "camera2 2, facing back", facing: "environment" },
  { deviceId: "main", label: "camera2 0, facing back", facing: "environment" },
];

/** Its names are in the phone's language, and `facingMode` gives the main lens. */
export const iphone = [
  { deviceId: "front", label: "Aparat przedni", facing: "user" },
  { deviceId: "ultra-wide", label: "Tylny aparat ultraszerokokątny", facing: "environment" },
  { deviceId: "main", label: "Aparat tylny", facing: "environment", isUsual: true },
];

export class Cameras extends EventTarget {
  /** @param {typeof iphone} lenses @param {{allowed: boolean}} permission */
  constructor(lenses, { allowed }) {
    super();
    Object.assign(this, { lenses, allowed, prompts: 0, tracks: [] });
    navigator.mediaDevices = this;
    setGlobals({ MediaStream: class {} });
  }

  /** The ids of the lenses that are open. */
  live() {
    return this.tracks.filter(({ readyState }) => readyState === "live").map((track) => track.getSettings().deviceId);
  }

  async enumerateDevices() {
    const told = this.allowed ? this.lenses : [{ deviceId: "", label: "" }];
    return told.map(({ deviceId, label }) => ({ kind: "videoinput", deviceId, label }));
  }

  async getUserMedia({ video: { deviceId, facingMode } }) {
    this.prompts += Number(!this.allowed);
    this.allowed = true;
    if (this.live().length > 0) {
      throw new DOMException("one lens at a time", "NotReadableError");
    }
    const fitting = this.lenses.filter((each) => each.deviceId === deviceId?.exact || each.facing === facingMode);
    const lens = fitting.find((each) => each.isUsual) ?? fitting[0] ?? this.lenses[0];
    const track = {
      readyState: "live",
      muted: false,
      getSettings: () => ({ deviceId: lens.deviceId }),
      stop: () => { track.readyState = "ended"; },
    };
    this.tracks.push(track);
    return { getTracks: () => [track], getVideoTracks: () => [track] };
  }
}
