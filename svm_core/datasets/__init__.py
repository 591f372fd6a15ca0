"""The data of the course: seeded shapes, simulated mail, pencil problems and real penguins."""
