// Schemas that the embedded database holds only while some work is under way.

export const SCRATCH_PREFIX = "pindeck_scratch_";

/** For what a killed server has left, temporary tables included. */
export const DROP_SCRATCH = `DO $$ DECLARE scratch text; BEGIN
  FOR scratch IN SELECT nspname FROM pg_namespace WHERE starts_with(nspname, '${SCRATCH_PREFIX}') LOOP
    EXECUTE format('DROP SCHEMA %I CASCADE', scratch);
  END LOOP;
  FOR scratch IN SELECT oid::regclass::text FROM pg_class WHERE relpersistence = 't' AND relkind = 'r' LOOP
    EXECUTE format('DROP TABLE %s', scratch);
  END LOOP;
END $$`;
