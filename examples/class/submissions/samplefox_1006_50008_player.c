// Team Fox's program does not compile, on purpose: `colour` is declared, but `color` is used.
#include <stdio.h>

int main(void) {
    char colour[16];
    if (fgets(colour, sizeof colour, stdin) && color[0] == 'b') {
        puts("h1 d2 r0");
    }
    return 0;
}
