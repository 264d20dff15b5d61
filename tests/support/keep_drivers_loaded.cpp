// Mesa keeps caches in its own globals. Unloading it would hide those from LeakSanitizer, which would then report the
// caches as leaks, so under that sanitizer nothing is unloaded.
#ifdef __SANITIZE_ADDRESS__
extern "C" int dlclose(void* /*library*/) noexcept {
    return 0;
}
#endif
