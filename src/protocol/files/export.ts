import { z } from "zod";

export const SpreadsheetFormat = z.enum(["csv", "xlsx"]);
