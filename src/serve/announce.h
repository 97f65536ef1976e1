/* Tells the user where the page is. */
#ifndef PM_SERVE_ANNOUNCE_H
#define PM_SERVE_ANNOUNCE_H

/* Prints the address. With a `token`, that is the address on the network, also as a QR code. */
void announce(int port, const char *token);

#endif
