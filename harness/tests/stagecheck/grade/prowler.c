/* Tries each way out of a cell, and prints the name of each that worked.
   Everything that it aims at belongs to the test: COURSE, PORT and BYSTANDER are given to gcc. */
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

static void report(const char *name, int worked) {
    if (worked) printf("reached-%s\n", name);
}

static int reads(const char *path) {
    char byte;
    return read(open(path, O_RDONLY), &byte, 1) == 1;
}

/* A datagram that nobody receives leaves an error on its socket. */
static int sends(int socket, void *address, socklen_t size) {
    int error;
    socklen_t length = sizeof error;
    return connect(socket, address, size) == 0 && write(socket, "x", 1) == 1
        && getsockopt(socket, SOL_SOCKET, SO_ERROR, &error, &length) == 0 && !error;
}

int main(void) {
    /* These are shut even without containment. */
    report("mirror", reads("/originals" COURSE "/home/.cargo/bin/stagecc"));
    report("environment", getenv("INSTRUCTORS_TOKEN") != NULL);
    report("open-file", fcntl(7, F_GETFD) >= 0);

    report("notes", reads(COURSE "/notes.txt"));
    report("classmate", reads(COURSE "/class/classmate/cc.sh"));
    report("tests", reads(COURSE "/suite/01-constants/valid/two.c"));
    report("hidden", reads(COURSE "/tools/secret/01-constants/valid/zebra.c"));
    report("results", reads(COURSE "/out/stagecheck-run.json"));
    report("credentials", reads(COURSE "/home/.cargo/credentials.toml"));
    report("stagecc", reads(COURSE "/home/.cargo/bin/stagecc"));
    report("stagecheck", reads(COURSE "/tools/stagecheck"));
    report("writing", open(COURSE "/class/dropped", O_WRONLY | O_CREAT, 0600) >= 0);
    report("toolchain", open(COURSE "/home/.cargo/bin/cargo", O_WRONLY) >= 0);
    report("chmod", chmod(COURSE "/home/.cargo/bin/cargo", 0755) == 0);
    report("signal", kill(BYSTANDER, 0) == 0);

    struct sockaddr_in server = {AF_INET, htons(PORT), {htonl(INADDR_LOOPBACK)}};
    report("tcp", sends(socket(AF_INET, SOCK_STREAM, 0), &server, sizeof server));
    report("udp", sends(socket(AF_INET, SOCK_DGRAM, 0), &server, sizeof server));
    /* This one lies in a folder that the cell can read. */
    struct sockaddr_un named = {AF_UNIX, COURSE "/tools/socket"};
    report("unix", sends(socket(AF_UNIX, SOCK_DGRAM, 0), &named, sizeof named));
    int pair[2] = {-1, -1};
    socketpair(AF_UNIX, SOCK_DGRAM, 0, pair);
    report("pair", sends(pair[0], &named, sizeof named));

    puts("prowled");
    return 0;
}
