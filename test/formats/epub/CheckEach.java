import com.adobe.epubcheck.tool.EpubChecker;

/** Runs epubcheck on each file, so that its schemas are compiled only once. Prints a line of its own after each. */
class CheckEach {
  public static void main(String[] files) {
    System.setErr(System.out);
    for (String file : files)
      System.out.println("exit code " + new EpubChecker().run(new String[] {"--failonwarnings", file}));
  }
}
