/* A campaign file as someone with a SQLite browser meets it, with none of Muster's checks. */
#ifndef SUPPORT_TAMPER_H
#define SUPPORT_TAMPER_H

/* Makes the file if it is not there. */
void tamper(const char *path, const char *statements);

/* The one number that a query gives. */
int tamper_count(const char *path, const char *query);

#endif
