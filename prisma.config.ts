import { defineConfig } from "prisma/config";

// Only the `prisma` command reads this. The server applies the migrations by itself.
export default defineConfig({
  schema: "prisma/schema",
  migrations: { path: "prisma/migrations" },
  datasource: {
    url: process.env.DATABASE_URL ?? "postgresql://localhost/pindeck",
    shadowDatabaseUrl: process.env.SHADOW_DATABASE_URL,
  },
});
