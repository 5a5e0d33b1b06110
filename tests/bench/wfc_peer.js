// Usage: node wfc_peer.js EXAMPLE
// Times npm's wavefunctioncollapse on a text map, and prints the milliseconds of each run as JSON.
const { OverlappingModel } = require("wavefunctioncollapse");

const rows = require("fs").readFileSync(process.argv[2], "utf8").split(/\r?\n/).filter(Boolean);
const pixels = Uint8Array.from([...rows.join("")].flatMap((cell) => [cell.charCodeAt(0), 0, 0, 255]));

const runs = [1, 2, 3].map(() => {
    const start = performance.now();
    const model = new OverlappingModel(pixels, rows[0].length, rows.length, 3, 128, 128, true, false, 8);
    const finished = model.generate(Math.random);
    return { milliseconds: performance.now() - start, finished };
});
console.log(JSON.stringify(runs));
