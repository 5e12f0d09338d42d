// Which of a device's cameras should look at the table.

/**
 * Android numbers its lenses in their names, in every language. The main one has the lowest number on its side, but
 * `facingMode` often gives an ultra-wide one.
 * @param {MediaDeviceInfo[]} devices
 * @returns {string} Empty where the names don't tell.
 */
export function mainRearLens(devices) {
  const rear = devices.flatMap(({ deviceId, label }) => {
    const number = /^camera2? (\d+), facing back/i.exec(label)?.[1];
    return number ? [{ deviceId, number: Number(number) }] : [];
  });
  return rear.sort((one, other) => one.number - other.number)[0]?.deviceId ?? "";
}

/** @param {any} device */
function facesBack(device) {
  return Boolean(device.getCapabilities?.().facingMode?.includes("environment"));
}

/**
 * The likeliest first. Phones list the front camera first.
 * @param {MediaDeviceInfo[]} devices
 * @param {string} given The one that the browser gave when it was asked for a rear camera.
 */
export function inOrder(devices, given) {
  const best = mainRearLens(devices) || given;
  const rank = (/** @type {MediaDeviceInfo} */ device) => device.deviceId === best ? 2 : Number(facesBack(device));
  return [...devices].sort((one, other) => rank(other) - rank(one));
}
