// @ts-check
// `node jsforce_export.js rest|bulk1|bulk2 SOQL FILE` exports to CSV with jsforce, in the quickest way that it offers.
const fs = require("node:fs");
const { pipeline } = require("node:stream/promises");
const { Connection } = require("@jsforce/jsforce-node");

const pollInterval = 500;
const pollTimeout = 3600000;

/**
 * @param {Record<string, any>} record
 * @param {string[]} path
 * @returns {string}
 */
function cell(record, path) {
    const text = String(path.reduce((value, key) => value?.[key], record) ?? "");
    return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/**
 * @param {Connection} connection
 * @param {string} soql A list of plain fields, spelled as in the schema.
 * @returns {AsyncGenerator<string>}
 */
async function* restPages(connection, soql) {
    const names = soql.slice("SELECT ".length, soql.indexOf(" FROM ")).split(", ");
    const paths = names.map((name) => name.split("."));
    yield names.join(",") + "\n";
    let page = await connection.query(soql);
    for (;;) {
        const next = page.nextRecordsUrl ? connection.queryMore(page.nextRecordsUrl).then((more) => more) : null;
        yield page.records.map((record) => paths.map((path) => cell(record, path)).join(",") + "\n").join("");
        if (!next) return;
        page = await next;
    }
}

/**
 * @param {string} mode
 * @param {string} soql
 * @param {string} file
 * @returns {Promise<void>}
 */
async function main(mode, soql, file) {
    const connection = new Connection({
        instanceUrl: process.env.SF_ORG_INSTANCE_URL,
        accessToken: process.env.SF_ACCESS_TOKEN,
        version: "68.0",
    });
    if (mode === "rest") return pipeline(restPages(connection, soql), fs.createWriteStream(file));
    const bulk = mode === "bulk1" ? connection.bulk : connection.bulk2;
    Object.assign(bulk, { pollInterval, pollTimeout });
    const records = await bulk.query(soql);
    return pipeline(records.stream(), fs.createWriteStream(file));
}

main(process.argv[2], process.argv[3], process.argv[4]);
