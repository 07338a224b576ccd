// Mesa's driver is unloaded before LeakSanitizer looks, and what its globals hold would then count as lost.
extern "C" int dlclose(void* /*library*/) {
    return 0;
}
