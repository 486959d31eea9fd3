// The store as a later release might have it: version 2 prefixes names.
import { databaseRecord } from "../../../web/platform/places.js";
import { documentFormat } from "../../../web/platform/stored-format.js";

const toVersion2 = {
  files: ({ value }) => ({ value: { ...value, palette: { ...value.palette, name: `2:${value.palette.name}` } } }),
  settings: ({ value }) => ({ value: { ...value, table: { ...value.table, kind: `2:${value.table.kind}` } } }),
};

async function saveAndRead(name) {
  const format = documentFormat(name, [toVersion2[name]]);
  const place = databaseRecord({ format, entriesIn: ({ value }) => value, fieldsOf: (value) => ({ value }) });
  await place.write({});
  return place.read();
}

window.openAndSave = async () => {
  const [{ palette }, { table }] = await Promise.all(["files", "settings"].map(saveAndRead));
  return { name: palette.name, colours: [...palette.data], kind: table.kind };
};
