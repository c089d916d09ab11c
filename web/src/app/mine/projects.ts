// The user's own designs, as they are stored. An address names a project, and never holds it.
import { z } from "zod";
import { useStore } from "zustand";
import { OPERATIONS, ROLES, STARTS } from "../../tester/settings.ts";
import type { Files } from "../../tester/sources.ts";
import { createSavedStore, newId } from "../storage/saved-store.ts";

const VERSION = 1;

const texts = z.record(z.string(), z.string());

const settingsSchema = z
  .object({
    top: z.string(),
    parameters: texts,
    ports: z.partialRecord(z.enum(ROLES), z.string()),
    ties: texts,
    op: z.enum(OPERATIONS),
    rbits: z.int(),
    m: z.string(),
    bits: z.int(),
    start: z.enum(STARTS),
    latency: z.int(),
    resetEach: z.boolean(),
    unreduced: z.boolean(),
    maxCycles: z.int(),
    count: z.int(),
    seed: z.int(),
  })
  .partial();

const projectSchema = z.object({
  id: z.string(),
  /** In milliseconds since 1970. */
  changedAt: z.number().default(0),
  files: texts,
  settings: settingsSchema.default({}),
});

const storeSchema = z.object({ version: z.literal(VERSION), projects: z.array(projectSchema) });

export type OwnProject = z.infer<typeof projectSchema>;

export const projects = createSavedStore<z.infer<typeof storeSchema>>({
  key: "modmul-lab:projects",
  version: VERSION,
  schema: storeSchema,
  initial: () => ({ version: VERSION, projects: [] }),
  holdsWork: (stored) => stored.projects.length > 0,
});

export function useProject(id: string): OwnProject | undefined {
  return useStore(projects, ({ value }) => value.projects.find((project) => project.id === id));
}

/** The change is made to what is stored now; or to `known`, if another tab has deleted that. */
export function changeProject(
  known: OwnProject,
  change: (project: OwnProject) => Partial<OwnProject> = () => ({}),
): void {
  const changedAt = Date.now();
  projects.update((stored) => {
    const old = stored.projects.find(({ id }) => id === known.id) ?? known;
    const others = stored.projects.filter((other) => other !== old);
    return { ...stored, projects: [{ ...old, ...change(old), changedAt }, ...others] };
  });
}

export function putFiles(project: OwnProject, added: Files): void {
  changeProject(project, ({ files }) => ({ files: { ...files, ...added } }));
}

/** The same files twice are one project. */
export function addProject(files: Files): OwnProject {
  const isSame = (other: OwnProject): boolean =>
    JSON.stringify(other.files) === JSON.stringify(files);
  const fresh = { id: newId(), changedAt: 0, files, settings: {} };
  const project = projects.getState().value.projects.find(isSame) ?? fresh;
  changeProject(project);
  return project;
}

export function deleteProject({ id }: OwnProject): void {
  projects.update((stored) => ({
    ...stored,
    projects: stored.projects.filter((project) => project.id !== id),
  }));
}

export function projectLink({ id }: OwnProject): string {
  return `#/mine/${id}`;
}
