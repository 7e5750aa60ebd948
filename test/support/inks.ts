// Ghostscript says how much of each ink a press would lay down, overprinting included.
import { execFileSync } from 'node:child_process';

/** Gives `{ most, within(x, y, width, height) }`, in percent. Places are in points from the foot's left corner. */
export function inksOf(file, page, ppi = 150) {
  const flags = ['-q', '-sDEVICE=pamcmyk32', `-r${ppi}`, `-sPageList=${page}`, '-o', '-', file];
  const output = execFileSync('gs', flags, { maxBuffer: 2 ** 28 });
  const [header, width, height] = /^P7.*?WIDTH (\d+)\sHEIGHT (\d+).*?ENDHDR\n/s.exec(
    output.toString('latin1', 0, 300),
  );
  const data = output.subarray(header.length);
  let most = 0;
  for (let at = 0; at < data.length; at += 4)
    most = Math.max(most, (data[at] + data[at + 1] + data[at + 2] + data[at + 3]) / 2.55);
  const within = (...box) => {
    const [x, y, across, up] = box.map((length) => Math.round((length * ppi) / 72));
    return Array.from({ length: across * up }, (_, index) => {
      const at = 4 * ((height - 1 - y - Math.floor(index / across)) * width + x + (index % across));
      return [...data.subarray(at, at + 4)].map((ink) => Math.round(ink / 2.55));
    });
  };
  return { most, within };
}
